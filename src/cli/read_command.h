#pragma once

#include <CLI/CLI.hpp>

namespace penmark::cli {

enum ExitStatus { kAllRead = 0, kSomeNotRead = 1, kWrongCall = 2 };

/// `penmark read`.
class ReadCommand {
 public:
  explicit ReadCommand(CLI::App& app);

  bool chosen() const { return command_->parsed(); }
  /// Needs a QGuiApplication.
  ExitStatus run() const;

 private:
  CLI::App* command_;
  std::vector<std::string> files_;
  std::string extent_ = "page";
  std::string finder_ = "detector";
  std::string wordList_, format_, output_;
};

}  // namespace penmark::cli
