#include <fstream>
#include <iomanip>
#include <iostream>

#include <QGuiApplication>

#include "fitting/commands.h"
#include "formats/model_files.h"
#include "jobs/load_engine.h"
#include "training/baselines/baselines.h"
#include "training/calibrate.h"
#include "training/evaluate.h"
#include "training/packs.h"

namespace penmark::training {
namespace {

struct Arguments {
  PackOptions pack;
  std::string models = jobs::shippedModels().toStdString();
  std::vector<std::string> sets = evaluationSets();
  Path mistakes;
  std::string reader = "auto";
  bool unaligned = false;

  const Path& data() const { return pack.data; }
  void loadAligner() { pack.aligner = jobs::loadEngine(modelFolder(), reading::Method::kSweep); }
  QString modelFolder() const { return QString::fromStdString(models); }
};

CLI::App* addDataCommand(CLI::App& app, const std::string& name, const std::string& description,
                         Arguments& arguments) {
  CLI::App* command = app.add_subcommand(name, description);
  command->add_option("DATA", arguments.pack.data, "The unpacked data, with train and dev in it")
      ->required()
      ->check(CLI::ExistingDirectory);
  command
      ->add_option("--models", arguments.models,
                   "The folder of models; the shipped ones by default")
      ->check(CLI::ExistingDirectory);
  return command;
}

CLI::App* addPackCommand(CLI::App& app, const std::string& name, const std::string& description,
                         Arguments& arguments) {
  CLI::App* command = addDataCommand(app, name, description, arguments);
  command->add_option("-o,--output", arguments.pack.output, "The folder for the packs")->required();
  command
      ->add_option("--synthetic", arguments.pack.synthetic,
                   "Scales the number of synthetic samples")
      ->check(CLI::PositiveNumber);
  command->add_option("--seed", arguments.pack.seed, "Seeds the synthesis");
  return command;
}

void printFigures(const Arguments& arguments) {
  const auto engine =
      jobs::loadEngine(arguments.modelFolder(), jobs::kMethods.at(arguments.reader));
  std::ofstream mistakes(arguments.mistakes);
  for (const std::string& set : arguments.sets) {
    std::cout << std::left << std::setw(19) << set << std::fixed
              << std::setprecision(set == "characters" ? 2 : 1);
    for (const auto& [name, value] : evaluate(*engine, arguments.data() / "dev", set, mistakes)) {
      std::cout << "  " << name << ' ' << value;
    }
    std::cout << std::endl;
  }
}

void addCommands(CLI::App& app, Arguments& arguments) {
  CLI::App* pack = addPackCommand(app, "pack", "Pack words and lines for the reader", arguments);
  pack->add_flag("--no-align", arguments.unaligned, "Leave lines whole; needs no trained reader");
  pack->add_option("--only", arguments.pack.sources, "Only these kinds of lines")
      ->delimiter(',')
      ->check(CLI::IsMember(arguments.pack.sources));
  pack->callback([&] {
    if (!arguments.unaligned) arguments.loadAligner();
    packLines(arguments.pack, std::cerr);
  });
  addPackCommand(app, "pack-pages", "Pack pages for the detector", arguments)->callback([&] {
    arguments.loadAligner();
    packPages(arguments.pack, std::cerr);
  });
  addPackCommand(app, "pack-paths", "Pack pen strokes for the pen reader", arguments)
      ->callback([&] { packPaths(arguments.pack, std::cerr); });
  CLI::App* letters =
      addPackCommand(app, "pack-letters", "Pack characters for the letter classifier", arguments);
  letters->add_flag("--no-align", arguments.unaligned,
                    "Only single characters; needs no trained classifier");
  letters->callback([&] {
    if (!arguments.unaligned) arguments.pack.aligner = jobs::loadEngine(arguments.modelFolder());
    packLetters(arguments.pack, std::cerr);
  });
  fitting::addFitCommands(app);
  addDataCommand(app, "misspellings", "Learn how words are misspelt", arguments)->callback([&] {
    formats::writeRules(arguments.modelFolder() + jobs::kRulesFile,
                        learnMisspellings(arguments.data() / "train"));
  });
  addDataCommand(app, "calibrate", "Fit scores and confidence to the reader", arguments)
      ->callback([&] {
        // The thresholds depend on the sharpness, so the engine is loaded again for them.
        for (const auto step : {calibrate, withThresholds}) {
          formats::writeCalibration(
              arguments.modelFolder() + jobs::kCalibrationFile,
              step(*jobs::loadEngine(arguments.modelFolder()), arguments.data() / "dev"));
        }
      });
  addDataCommand(app, "baselines", "Compare the networks with simpler methods", arguments)
      ->callback([&] {
        constexpr size_t kTrainingDigits = 1000;
        // One core, so that speeds compare.
        cv::setNumThreads(1);
        const auto engine = jobs::loadEngine(arguments.modelFolder());
        compareClassifiers(*engine, arguments.data(), kTrainingDigits, std::cout);
        compareFinders(*engine, arguments.data(), std::cout);
      });
  CLI::App* eval = addDataCommand(app, "eval", "Print the metrics on dev, in percent", arguments);
  eval->add_option("--sets", arguments.sets, "Only these sets")
      ->delimiter(',')
      ->check(CLI::IsMember(evaluationSets()));
  eval->add_option("--mistakes", arguments.mistakes, "List what was misread in this file");
  eval->add_option("--reader", arguments.reader, "What reads the letters")
      ->check(CLI::IsMember(jobs::kMethods));
  eval->callback([&] { printFigures(arguments); });
}

}  // namespace
}  // namespace penmark::training

int main(int argc, char** argv) {
  qputenv("QT_QPA_PLATFORM", "offscreen");
  int qtArgc = 1;
  const QGuiApplication fonts(qtArgc, argv);
  CLI::App app("Trains and measures Penmark's models.", "penmark-train");
  penmark::training::Arguments arguments;
  penmark::training::addCommands(app, arguments);
  return penmark::fitting::runCommand(app, argc, argv);
}
