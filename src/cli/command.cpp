#include "cli/command.h"

#include <iostream>

#include <QFileInfo>

#include <malloc.h>
#include <unistd.h>

namespace penmark::cli {

void complain(const QString& message) {
  std::cerr << "penmark: " << message.toStdString() << '\n';
}

QStringList toQt(const std::vector<std::string>& texts) {
  QStringList list;
  for (const std::string& text : texts) list += QString::fromStdString(text);
  return list;
}

void checkOutput(const QString& output, const QStringList& inputs, bool binary) {
  const QString target = QFileInfo(output).canonicalFilePath();
  if (!target.isEmpty() && std::ranges::any_of(inputs, [&](const QString& input) {
        return QFileInfo(input).canonicalFilePath() == target;
      }))
    throw WrongCall(output, "The output would replace one of the inputs. Choose another name.");
  if (binary && output.isEmpty() && isatty(STDOUT_FILENO) != 0)
    throw WrongCall("--format", "Name the file to write with -o.");
}

QString outputName(const QString& output) {
  return output.isEmpty() ? "standard output" : output;
}

ProgressLine::ProgressLine() : inTerminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressLine::clear() const {
  if (inTerminal_) std::cerr << "\r\033[K";
}

void ProgressLine::show(jobs::Progress progress) const {
  if (inTerminal_) std::cerr << progress.pagesDone << " of " << progress.pagesKnown << " pages";
}

void useOneHeap() {
  mallopt(M_ARENA_MAX, 1);
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
}

void Command::addReaderOption() {
  options()
      .add_option("--reader", reader_,
                  "What reads the letters; auto adds LeNet for numbers and single letters")
      ->transform(CLI::IsMember(jobs::kMethods, CLI::ignore_case))
      ->capture_default_str();
}

void Command::addOutputOptions(const std::vector<std::string>& formats, std::string& format,
                               std::string& output) const {
  options()
      .add_option("--format", format, "By default that of OUT's extension, or else text")
      ->transform(CLI::IsMember(formats, CLI::ignore_case));
  options()
      .add_option("-o,--output", output, "Write to this file instead of standard output")
      ->type_name("OUT");
}

}  // namespace penmark::cli
