#include <QFileInfo>

#include "cli/command.h"
#include "formats/export.h"
#include "formats/files.h"
#include "formats/marks_export.h"
#include "formats/roster_file.h"
#include "formats/verdict_json.h"
#include "formats/word_list.h"
#include "jobs/mark_files.h"

namespace penmark::cli {
namespace {

/// Names are matched over the whole pile, so nothing is written until all of it is read.
struct Pile {
  struct Page {
    jobs::PageName name;
    QString error;
    cv::Size size;
  };
  classroom::Test test;
  classroom::Roster roster;
  /// In input order. Those without an error are the test's sheets.
  std::vector<Page> pages = {};

  void read(const reading::Engine& engine, const QStringList& files) {
    const ProgressLine line;
    jobs::markFiles(
        classroom::Marker(engine, test.scheme, roster), files,
        [&](jobs::MarkedPage page, jobs::Progress progress) {
          line.clear();
          pages.push_back({page.name, page.error, {page.picture.width(), page.picture.height()}});
          if (!page.error.isEmpty()) complain(page.failure());
          for (auto& [question, answer] : page.sheet.answers) answer.writing.image = {};
          if (page.error.isEmpty()) test.sheets.push_back(std::move(page.sheet));
          line.show(progress);
        });
    classroom::nameSheets(test.sheets);
  }

  void writeJson(QIODevice& out, const std::vector<classroom::Attention>& attention) const {
    auto sheet = test.sheets.begin();
    for (const auto& [name, error, size] : pages)
      out.write(error.isEmpty() ? formats::sheetJson(test, roster, *sheet++, size, attention)
                                : formats::errorJson(name.file, name.number, error));
  }
};

QImage uprightFromFile(const classroom::Sheet& sheet) {
  return jobs::uprightPart(
      std::get<QImage>(formats::Document::open(sheet.file.c_str())->page(sheet.number - 1)), sheet);
}

class MarkCommand : public Command {
 public:
  explicit MarkCommand(CLI::App& app) : Command(app, "mark", "Mark scans of a spelling test") {
    std::vector<std::string> formats{"json"};
    std::ranges::transform(formats::kMarksFormats, std::back_inserter(formats),
                           &formats::MarksFormat::name);
    options().add_option("SCAN", scans_, "Images and PDFs, or folders of them")->required();
    options()
        .add_option("--key", key_, "The right answers, in order")
        ->type_name("LIST")
        ->required();
    options()
        .add_option("--blank", blank_, "An unused copy of your own worksheet")
        ->type_name("FILE");
    options().add_option("--roster", roster_, "The pupils' names")->type_name("FILE");
    options().add_flag("--match-case", matchCase_, "Mark capitals too");
    addOutputOptions(formats, format_, output_);
    addReaderOption();
  }

  ExitStatus run() const override {
    const QStringList files = jobs::expandFolders(toQt(scans_));
    const QString output = QString::fromStdString(output_);
    const QString wanted = format_.empty() ? QFileInfo(output).suffix().toLower() : format_.c_str();
    const formats::MarksFormat* format = formats::findFormat(formats::kMarksFormats, wanted);
    const auto write = format != nullptr ? format->write : formats::writeMarksText;
    checkOutput(output, files + toQt({key_, blank_, roster_}),
                write == formats::writeMarksXlsx || write == formats::writeMarksPdf);
    useOneHeap();

    Pile pile{
        {.title = "Spelling test", .scheme = {optionFile(key_, formats::readKey), matchCase_}}, {}};
    if (options().count("--roster") > 0) pile.roster = optionFile(roster_, formats::readRoster);
    const auto engine = this->engine();
    if (options().count("--blank") > 0)
      pile.test.scheme.form =
          optionFile(blank_, [&](const QString& path) { return jobs::readForm(*engine, path); });
    for (const std::string& warning :
         classroom::warningsAbout(pile.test.scheme.key, pile.roster, engine->vocabulary({})))
      complain((key_ + ": " + warning).c_str());
    if (const QString warning = jobs::formWarning(pile.test.scheme); !warning.isEmpty())
      complain(blank_.c_str() + (": " + warning));

    const auto fill = [&](QIODevice& out) {
      pile.read(*engine, files);
      const auto attention = classroom::needsAttention(pile.test, pile.roster);
      for (const classroom::Attention& item : attention)
        complain(("needs attention: " +
                  (item.sheet != nullptr ? classroom::labelOf(*item.sheet) + ": " : "") +
                  item.message)
                     .c_str());
      if (wanted == "json") pile.writeJson(out, attention);
      // A run that read nothing must not wipe out an earlier one's results.
      if (pile.test.sheets.empty()) return wanted == "json" && !QFile::exists(output);
      if (wanted != "json")
        write(out, {pile.test, pile.roster, classroom::resultsOf(pile.test, pile.roster),
                    uprightFromFile});
      return true;
    };
    formats::naming(outputName(output), [&] { formats::writeFile(output, fill); });
    return pile.test.sheets.size() < pile.pages.size() ? kSomeNotRead : kAllRead;
  }

 private:
  std::vector<std::string> scans_;
  std::string key_, blank_, roster_, format_, output_;
  bool matchCase_ = false;
};

}  // namespace

std::unique_ptr<Command> markCommand(CLI::App& app) {
  return std::make_unique<MarkCommand>(app);
}

}  // namespace penmark::cli
