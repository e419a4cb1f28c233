#include <QFileInfo>

#include "cli/command.h"
#include "formats/files.h"
#include "formats/word_list.h"
#include "jobs/export_file.h"
#include "jobs/read_files.h"

namespace penmark::cli {
namespace {

class ReadCommand : public Command {
 public:
  explicit ReadCommand(CLI::App& app)
      : Command(app, "read", "Read the handwriting in images, PDFs and InkML files") {
    std::vector<std::string> formats;
    std::ranges::transform(formats::kExportFormats, std::back_inserter(formats),
                           &formats::ExportFormat::name);
    options().add_option("FILE", files_, "Files, or folders of them")->required();
    options()
        .add_option("--as", extent_, "What each input holds")
        ->transform(CLI::IsMember({"page", "line", "word"}, CLI::ignore_case))
        ->capture_default_str();
    options()
        .add_option("--words", wordList_, "A word list to rank ahead of the dictionary")
        ->type_name("LIST");
    options()
        .add_option("--finder", finder_, "What finds the words on a page")
        ->transform(CLI::IsMember({"detector", "components"}, CLI::ignore_case))
        ->capture_default_str();
    addOutputOptions(formats, format_, output_);
    addReaderOption();
  }

  ExitStatus run() const override {
    const QStringList files = jobs::expandFolders(toQt(files_));
    const QString output = QString::fromStdString(output_);
    reading::ReadOptions reading;
    reading.extent = extent_ == "page"   ? reading::Extent::kPage
                     : extent_ == "line" ? reading::Extent::kLine
                                         : reading::Extent::kWord;
    reading.finder =
        finder_ == "detector" ? reading::Finder::kDetector : reading::Finder::kComponents;
    const formats::ExportFormat* format = formats::findFormat(
        formats::kExportFormats, format_.empty() ? QFileInfo(output).suffix() : format_.c_str());
    jobs::OpenExporter open = format != nullptr ? format->open : formats::textExporter;
    checkOutput(output, files + toQt({wordList_}), open == formats::pdfExporter);
    if (open == formats::textExporter || open == formats::pdfExporter) reading.candidates = 0;
    if (open == formats::textExporter && reading.extent != reading::Extent::kPage)
      open = formats::oneLineExporter;
    if (reading.extent == reading::Extent::kPage) useOneHeap();

    const auto engine = this->engine();
    if (options().count("--words") > 0)
      reading.wordList = engine->wordList(optionFile(wordList_, formats::readWordList));
    int read = 0;
    int failed = 0;
    const auto fill = [&](formats::Exporter& exporter) {
      const ProgressLine line;
      jobs::readFiles(*engine, files, reading,
                      [&](const formats::PageResult& result, jobs::Progress progress) {
                        line.clear();
                        exporter.add(result);
                        ++(result.error.isEmpty() ? read : failed);
                        if (!result.error.isEmpty()) complain(result.failure());
                        line.show(progress);
                      });
      // A run that read nothing must not wipe out an earlier one's results.
      return read > 0 || (open != formats::pdfExporter && !QFile::exists(output));
    };
    formats::naming(outputName(output), [&] { jobs::exportToFile(output, open, fill); });
    return failed > 0 ? kSomeNotRead : kAllRead;
  }

 private:
  std::vector<std::string> files_;
  std::string extent_ = "page";
  std::string finder_ = "detector";
  std::string wordList_, format_, output_;
};

}  // namespace

std::unique_ptr<Command> readCommand(CLI::App& app) {
  return std::make_unique<ReadCommand>(app);
}

}  // namespace penmark::cli
