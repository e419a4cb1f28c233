#include "cli/command.h"
#include "formats/files.h"
#include "formats/roster_file.h"
#include "formats/sheet_pdf.h"
#include "formats/word_list.h"
#include "jobs/load_engine.h"

namespace penmark::cli {
namespace {

class SheetCommand : public Command {
 public:
  explicit SheetCommand(CLI::App& app)
      : Command(app, "sheet", "Make printable answer sheets for a word list") {
    options().add_option("LIST", list_, "The words, with or without clues")->required();
    options()
        .add_option("-o,--output", output_, "The PDF to write")
        ->type_name("SHEET.pdf")
        ->required();
    options()
        .add_option("--roster", roster_, "Print a named sheet for each of these pupils")
        ->type_name("FILE");
    options()
        .add_option("--paper", paper_)
        ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case))
        ->capture_default_str();
    options().add_flag("--boxes", boxes_, "Print one box for each letter");
    options().add_option("--title", title_, "The heading")->capture_default_str();
  }

  ExitStatus run() const override {
    const QString output = QString::fromStdString(output_);
    checkOutput(output, toQt({list_, roster_}), true);
    const classroom::Key key = optionFile(list_, formats::readKey);
    const classroom::Roster roster = options().count("--roster") > 0
                                         ? optionFile(roster_, formats::readRoster)
                                         : classroom::Roster();
    for (const std::string& warning :
         classroom::warningsAbout(key, roster, jobs::loadEngine()->vocabulary({})))
      complain((list_ + ": " + warning).c_str());
    formats::naming(outputName(output), [&] {
      formats::writeFile(output, [&](QIODevice& out) {
        formats::writeSheets(
            out, title_.c_str(), key, roster,
            {paper_ == "a4" ? classroom::Paper::kA4 : classroom::Paper::kLetter, boxes_});
        return true;
      });
    });
    return kAllRead;
  }

 private:
  std::string list_, output_, roster_;
  bool boxes_ = false;
  std::string paper_ = "a4";
  std::string title_ = "Spelling test";
};

}  // namespace

std::unique_ptr<Command> sheetCommand(CLI::App& app) {
  return std::make_unique<SheetCommand>(app);
}

}  // namespace penmark::cli
