#include <QDir>

#include "cli/command.h"
#include "formats/files.h"
#include "formats/list_text.h"
#include "formats/verdict_json.h"
#include "formats/word_list.h"
#include "imaging/parallel.h"
#include "jobs/mark_files.h"

namespace penmark::cli {
namespace {

struct Pair {
  /// As given, and as opened.
  QString file, path;
  QString expected;
};

std::vector<Pair> readPairs(const QString& path) {
  static const auto kPath = formats::headerCell("path");
  formats::Rows rows = formats::rowsOfList(formats::readListText(path));
  const QStringList header = formats::takeHeader(rows, kPath);
  const qsizetype file = header.indexOf(kPath);
  const qsizetype expected = header.indexOf(formats::headerCell("expected"));
  if (expected < 0)
    throw formats::FileError(
        "It needs a header row with the columns “path” and “expected”, and rows under it.");
  std::vector<Pair> pairs;
  const QDir folder = QFileInfo(path).dir();
  for (const QStringList& row : rows)
    pairs.push_back({row.value(file), folder.filePath(row.value(file)), row.value(expected)});
  return pairs;
}

class CheckCommand : public Command {
 public:
  explicit CheckCommand(CLI::App& app)
      : Command(app, "check", "Say whether a picture or InkML file shows the expected word") {
    auto* file = options().add_option("FILE", file_, "One answer");
    file->needs(
        options().add_option("WORD", word_, "What it should say; alternatives as colour|color"));
    options()
        .add_option("--pairs", pairs_, "A table with the columns path and expected")
        ->type_name("PAIRS.tsv")
        ->excludes(file);
    options().add_flag("--match-case", matchCase_, "Mark capitals too");
    options()
        .add_option("--format", format_)
        ->transform(CLI::IsMember({"text", "json"}, CLI::ignore_case))
        ->capture_default_str();
    addReaderOption();
  }

  ExitStatus run() const override {
    constexpr std::ptrdiff_t kPairsAtOnce = 128;
    if (options().count("FILE") + options().count("--pairs") == 0)
      throw WrongCall("check", "Give a FILE and its WORD, or --pairs.");
    std::vector<Pair> pairs{{file_.c_str(), file_.c_str(), word_.c_str()}};
    if (options().count("--pairs") > 0) {
      pairs = optionFile(pairs_, readPairs);
    } else {
      optionFile(word_, formats::parseAnswer);
    }
    const auto engine = this->engine();
    ExitStatus status = kAllRead;
    const auto fill = [&](QIODevice& out) {
      for (auto next = pairs.begin(); next != pairs.end();) {
        const auto first = std::exchange(next, next + std::min(kPairsAtOnce, pairs.end() - next));
        for (const auto& [line, failure] :
             imaging::mapInParallel(std::vector(first, next),
                                    [&](const Pair& pair) { return check(*engine, pair); })) {
          out.write(line);
          if (failure.isEmpty()) continue;
          complain(failure);
          status = kSomeNotRead;
        }
      }
      return true;
    };
    formats::naming(outputName({}), [&] { formats::writeFile({}, fill); });
    return status;
  }

 private:
  /// The line of output, and the message if it failed.
  std::pair<QByteArray, QString> check(const reading::Engine& engine, const Pair& pair) const {
    const auto textLine = [&](const char* verdict, const std::string& written) {
      return QStringList{verdict, QString::fromStdString(written), pair.expected, pair.file}
                 .join('\t')
                 .toUtf8() +
             '\n';
    };
    try {
      const classroom::Judgement judged = jobs::checkFile(
          engine, pair.path, {formats::parseAnswer(pair.expected).spellings, matchCase_});
      return {format_ == "json" ? formats::checkJson(pair.file, pair.expected, judged)
                                : textLine(nameOf(judged.verdict), judged.written),
              {}};
    } catch (const std::exception& error) {
      const QString message = jobs::messageOf(error);
      return {format_ == "json" ? formats::errorJson(pair.file, 1, message) : textLine("error", {}),
              pair.file + ": " + message};
    }
  }

  std::string file_, word_, pairs_;
  std::string format_ = "text";
  bool matchCase_ = false;
};

}  // namespace

std::unique_ptr<Command> checkCommand(CLI::App& app) {
  return std::make_unique<CheckCommand>(app);
}

}  // namespace penmark::cli
