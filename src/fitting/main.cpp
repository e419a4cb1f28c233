#include "fitting/commands.h"

int main(int argc, char** argv) {
  CLI::App app("Trains Penmark's networks from packed samples.", "penmark-fit");
  penmark::fitting::addFitCommands(app);
  return penmark::fitting::runCommand(app, argc, argv);
}
