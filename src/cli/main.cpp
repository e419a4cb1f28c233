#include <iostream>

#include <QApplication>
#include <QLoggingCategory>

#include "cli/command.h"
#include "ui/launch.h"

namespace {

using namespace penmark;

int openWindow(char** argv, const std::vector<std::string>& files, bool forgetPin) {
  const auto isSet = [](const char* name) { return !qEnvironmentVariableIsEmpty(name); };
  if (!isSet("DISPLAY") && !isSet("WAYLAND_DISPLAY") && !isSet("QT_QPA_PLATFORM")) {
    std::cerr << "penmark: There is no display for the window. To read without one, use: penmark "
                 "read FILE\n";
    return cli::kWrongCall;
  }
  int argc = 1;
  const QApplication application(argc, argv);
  return ui::launch(cli::toQt(files), forgetPin);
}

int run(int argc, char** argv) {
  CLI::App app("Penmark reads English handwriting, offline. Without a command it opens the window.",
               "penmark");
  app.set_version_flag("--version", "penmark " PENMARK_VERSION);
  std::vector<std::string> files;
  app.add_option("FILE", files, "Scans or InkML files to open in the window");
  bool forgetPin = false;
  app.add_flag("--forget-pin", forgetPin, "Clear the teacher's PIN before opening the window");
  app.require_subcommand(0, 1);
  const std::array commands{cli::readCommand(app), cli::checkCommand(app), cli::sheetCommand(app),
                            cli::markCommand(app)};
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? cli::kAllRead : cli::kWrongCall;
  }
  const auto* chosen = std::ranges::find_if(commands, &cli::Command::chosen);
  if (chosen == commands.end()) return openWindow(argv, files, forgetPin);
  if (!files.empty()) {
    std::cerr << "penmark: Files go after the command: penmark read FILE...\n";
    return cli::kWrongCall;
  }
  qputenv("QT_QPA_PLATFORM", "offscreen");
  // Penmark reports each bad file itself, in plainer words than the decoders do.
  QLoggingCategory::setFilterRules("*.warning=false\n*.info=false");
  int qtArgc = 1;
  const QGuiApplication application(qtArgc, argv);
  return (*chosen)->run();
}

}  // namespace

int main(int argc, char** argv) {
  try {
    return run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "penmark: " << error.what() << '\n';
    return dynamic_cast<const cli::WrongCall*>(&error) != nullptr ? cli::kWrongCall
                                                                  : cli::kSomeNotRead;
  }
}
