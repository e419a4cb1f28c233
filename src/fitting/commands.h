#pragma once

#include <CLI/CLI.hpp>

namespace penmark::fitting {

/// Adds the commands that train from packed samples.
void addFitCommands(CLI::App& app);

/// Runs the chosen command. Returns 0, 1 if it failed, or 2 for a wrong call.
int runCommand(CLI::App& app, int argc, char** argv);

}  // namespace penmark::fitting
