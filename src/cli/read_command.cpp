#include "cli/read_command.h"

#include <iostream>

#include <QFile>
#include <QFileInfo>

#include <malloc.h>
#include <unistd.h>

#include "formats/files.h"
#include "formats/word_list.h"
#include "jobs/export_file.h"
#include "jobs/load_engine.h"
#include "jobs/read_files.h"

namespace penmark::cli {
namespace {

void complain(const QString& subject, const QString& message) {
  std::cerr << "penmark: " << subject.toStdString() << ": " << message.toStdString() << '\n';
}

struct Tally {
  int read = 0;
  int failed = 0;
};

/// Reads into the exporter, with failures and, in a terminal, progress on standard error.
Tally readInto(formats::Exporter& exporter, const reading::Engine& engine, const QStringList& files,
               const reading::ReadOptions& options, bool showProgress) {
  Tally tally;
  const char* const clearLine = showProgress ? "\r\033[K" : "";
  jobs::readFiles(engine, files, options,
                  [&](const formats::PageResult& result, jobs::Progress progress) {
                    std::cerr << clearLine;
                    exporter.add(result);
                    ++(result.error.isEmpty() ? tally.read : tally.failed);
                    if (!result.error.isEmpty())
                      std::cerr << "penmark: " << result.failure().toStdString() << '\n';
                    if (showProgress)
                      std::cerr << progress.pagesDone << " of " << progress.pagesKnown << " pages";
                  });
  std::cerr << clearLine;
  return tally;
}

bool isAmong(const QString& path, const QStringList& others) {
  const QString target = QFileInfo(path).canonicalFilePath();
  return !target.isEmpty() && std::ranges::any_of(others, [&](const QString& other) {
    return QFileInfo(other).canonicalFilePath() == target;
  });
}

}  // namespace

ReadCommand::ReadCommand(CLI::App& app)
    : command_(app.add_subcommand("read", "Read the handwriting in images, PDFs and InkML files")) {
  std::vector<std::string> formats;
  std::ranges::transform(formats::kExportFormats, std::back_inserter(formats),
                         &formats::ExportFormat::name);
  command_->add_option("FILE", files_, "Files, or folders of them")->required();
  command_->add_option("--as", extent_, "What each input holds")
      ->transform(CLI::IsMember({"page", "line", "word"}, CLI::ignore_case))
      ->capture_default_str();
  command_->add_option("--words", wordList_, "A word list to rank ahead of the dictionary")
      ->type_name("LIST");
  command_->add_option("--finder", finder_, "What finds the words on a page")
      ->transform(CLI::IsMember({"detector", "components"}, CLI::ignore_case))
      ->capture_default_str();
  command_->add_option("--format", format_, "By default that of OUT's extension, or else text")
      ->transform(CLI::IsMember(formats, CLI::ignore_case));
  command_->add_option("-o,--output", output_, "Write to this file instead of standard output")
      ->type_name("OUT");
}

ExitStatus ReadCommand::run() const {
  QStringList files;
  for (const std::string& file : files_) files += QString::fromStdString(file);
  files = jobs::expandFolders(files);
  const QString output = QString::fromStdString(output_);
  const QString listPath = QString::fromStdString(wordList_);
  if (isAmong(output, files + QStringList{listPath})) {
    complain(output, "The output would replace one of the inputs. Choose another name.");
    return kWrongCall;
  }

  reading::ReadOptions options;
  options.extent = extent_ == "page"   ? reading::Extent::kPage
                   : extent_ == "line" ? reading::Extent::kLine
                                       : reading::Extent::kWord;
  options.finder =
      finder_ == "detector" ? reading::Finder::kDetector : reading::Finder::kComponents;
  const formats::ExportFormat* format =
      formats::findExportFormat(format_.empty() ? QFileInfo(output).suffix() : format_.c_str());
  jobs::OpenExporter open = format != nullptr ? format->open : formats::textExporter;
  if (open == formats::pdfExporter && output.isEmpty() && isatty(STDOUT_FILENO) != 0) {
    complain("--format pdf", "Name the file to write with -o.");
    return kWrongCall;
  }
  if (open == formats::textExporter || open == formats::pdfExporter) options.candidates = 0;
  if (open == formats::textExporter && options.extent != reading::Extent::kPage)
    open = formats::oneLineExporter;

  if (options.extent == reading::Extent::kPage) {
    // From one heap, each page reuses the last one's memory, which lowers the peak by a sixth.
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_MAX, 0);
  }
  const auto engine = jobs::loadEngine();
  try {
    if (command_->count("--words") > 0)
      options.wordList = engine->wordList(formats::readWordList(listPath));
  } catch (const formats::FileError& error) {
    complain(listPath, error.what());
    return kWrongCall;
  }

  Tally tally;
  const bool showProgress = isatty(STDERR_FILENO) != 0;
  try {
    jobs::exportToFile(output, open, [&](formats::Exporter& exporter) {
      tally = readInto(exporter, *engine, files, options, showProgress);
      // A run that read nothing must not wipe out an earlier one's results.
      return tally.read > 0 || (open != formats::pdfExporter && !QFile::exists(output));
    });
  } catch (const formats::FileError& error) {
    complain(output.isEmpty() ? "standard output" : output, error.what());
    return kSomeNotRead;
  }
  return tally.failed > 0 ? kSomeNotRead : kAllRead;
}

}  // namespace penmark::cli
