#pragma once

#include <QStringList>

#include <CLI/CLI.hpp>

#include "jobs/each_page.h"
#include "jobs/load_engine.h"

namespace penmark::cli {

enum ExitStatus { kAllRead = 0, kSomeNotRead = 1, kWrongCall = 2 };

/// An option or the file that it names cannot be used, so nothing was done.
class WrongCall : public std::runtime_error {
 public:
  WrongCall(const QString& subject, const QString& message)
      : std::runtime_error((subject + ": " + message).toStdString()) {}
};

/// One of the program's commands. It adds its options to `app`, which fills them in.
class Command {
 public:
  Command(CLI::App& app, const std::string& name, const std::string& description)
      : command_(app.add_subcommand(name, description)) {}
  virtual ~Command() = default;
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;

  bool chosen() const { return command_->parsed(); }
  /// Throws WrongCall, or any other error if its output cannot be written.
  virtual ExitStatus run() const = 0;

 protected:
  CLI::App& options() const { return *command_; }

  /// Adds --format and --output.
  void addOutputOptions(const std::vector<std::string>& formats, std::string& format,
                        std::string& output) const;
  /// Adds --reader, which `engine` obeys.
  void addReaderOption();
  std::shared_ptr<const reading::Engine> engine() const {
    return jobs::loadEngine(jobs::shippedModels(), jobs::kMethods.at(reader_));
  }

 private:
  CLI::App* command_;
  std::string reader_ = "auto";
};

std::unique_ptr<Command> readCommand(CLI::App& app);
std::unique_ptr<Command> checkCommand(CLI::App& app);
std::unique_ptr<Command> sheetCommand(CLI::App& app);
std::unique_ptr<Command> markCommand(CLI::App& app);

void complain(const QString& message);

QStringList toQt(const std::vector<std::string>& texts);

/// `load` of the file that an option names. Its failure is a wrong call.
auto optionFile(const std::string& path, const auto& load) {
  try {
    return load(QString::fromStdString(path));
  } catch (const std::runtime_error& error) {
    throw WrongCall(QString::fromStdString(path), error.what());
  }
}

/// Throws WrongCall if `output` is one of `inputs`, or is a terminal that `binary` would garble.
void checkOutput(const QString& output, const QStringList& inputs, bool binary);

/// How messages call the output.
QString outputName(const QString& output);

/// A count of pages on standard error, if that is a terminal.
class ProgressLine {
 public:
  ProgressLine();
  ~ProgressLine() { clear(); }
  void clear() const;
  void show(jobs::Progress progress) const;

 private:
  bool inTerminal_;
};

/// Has each page reuse the last one's memory, which lowers the peak by a sixth.
void useOneHeap();

}  // namespace penmark::cli
