#include "fitting/commands.h"

#include <iostream>
#include <memory>
#include <sstream>

#include "fitting/average.h"
#include "fitting/fit.h"

namespace penmark::fitting {
namespace {

std::pair<std::string, float> namedNumberIn(const std::string& text, float most) {
  std::istringstream parts(text);
  std::string word;
  float factor = 0;
  if (!(std::getline(parts, word, '=') >> factor) || factor <= 0)
    throw CLI::ValidationError("Give a word and a number above 0, as in misspelt=0.5");
  if (factor > most)
    throw CLI::ValidationError(text + " is over the limit of " + std::to_string(std::lround(most)));
  return {word, factor};
}

void addNamedNumbers(CLI::App& command, const std::string& name, const std::string& description,
                     float most, std::map<std::string, float>& numbers) {
  command.add_option(name, description)
      ->take_all()
      ->delimiter(',')
      ->each(
          [&numbers, most](const std::string& text) { numbers.insert(namedNumberIn(text, most)); });
}

void addFitCommand(CLI::App& app, const std::string& name, const std::string& description,
                   double (*fit)(const FitOptions&, std::ostream&)) {
  const auto options = std::make_shared<FitOptions>();
  CLI::App* command = app.add_subcommand(name, description);
  command->option_defaults()->always_capture_default();
  command->add_option("PACKS", options->packs, "The folder of packed samples")
      ->required()
      ->check(CLI::ExistingDirectory);
  command->add_option("-o,--output", options->output, "The weights to write, or to resume")
      ->required();
  command->add_option("--from", options->start, "Weights to start from")->check(CLI::ExistingFile);
  command->add_option("--minutes", options->minutes, "Stop and save after this long")
      ->check(CLI::PositiveNumber);
  command->add_option("--steps", options->steps, "The schedule's length; 0 fits it to --minutes");
  command->add_option("--batch", options->batch, "Strips, tiles or sets of 32 letters in a step")
      ->check(CLI::PositiveNumber);
  command->add_option("--rate", options->rate, "The peak learning rate");
  command->add_option("--seed", options->seed, "Seeds the first weights and every batch");
  command->add_option("--threads", options->threads, "0 uses every core");
  if (fit == fitReader) {
    command->add_flag("--second", options->zoomed, "Train the second reader, on resized samples");
    command
        ->add_option("--foreign", options->foreign,
                     "Words in the names of packs that are not in English")
        ->delimiter(',');
    command->add_option("--width", options->readerWidth, "Channels in the first layer")
        ->check(CLI::IsMember({32, 48, 64, 80, 96}));
    command->add_option("--dropout", options->dropout, "The share of features left out in training")
        ->check(CLI::Range(0.0, 0.5));
    command->add_option("--teacher", options->teacher, "The weights of a reader to imitate")
        ->check(CLI::ExistingFile);
  }
  if (fit == fitReader || fit == fitPen) {
    command
        ->add_option("--errors", options->errorWeight,
                     "The weight of expected spelling errors in the loss")
        ->check(CLI::NonNegativeNumber);
    command->add_option("--distortion", options->distortion, "How strongly samples are distorted")
        ->check(CLI::Range(0.F, 1.F));
    addNamedNumbers(*command, "--weigh",
                    "WORD=FACTOR scales the shares of packs with WORD in their names", HUGE_VALF,
                    options->emphasis);
    addNamedNumbers(*command, "--distort",
                    "WORD=AMOUNT sets the distortion of packs with WORD in their names", 1,
                    options->distortions);
  }
  if (fit == fitDetector) {
    command
        ->add_option("--width", options->detectorWidth,
                     "Channels in the first stage; VGG-16 has 64")
        ->check(CLI::PositiveNumber);
  }
  command->callback([options, fit] { fit(*options, std::cerr); });
}

void addAverageCommand(CLI::App& app) {
  const auto inputs = std::make_shared<std::vector<std::filesystem::path>>();
  const auto output = std::make_shared<std::filesystem::path>();
  CLI::App* command = app.add_subcommand("average", "Average weights that have one ancestor");
  command->add_option("WEIGHTS", *inputs, "Name one twice to count it twice")
      ->required()
      ->check(CLI::ExistingFile);
  command->add_option("-o,--output", *output, "The weights to write")->required();
  command->callback([inputs, output] { averageWeights(*inputs, *output); });
}

}  // namespace

void addFitCommands(CLI::App& app) {
  addFitCommand(app, "fit", "Train the reader", fitReader);
  addFitCommand(app, "fit-pen", "Train the pen reader", fitPen);
  addFitCommand(app, "fit-letters", "Train the letter classifier", fitLetters);
  addFitCommand(app, "fit-detector", "Train the word detector", fitDetector);
  addAverageCommand(app);
}

int runCommand(CLI::App& app, int argc, char** argv) {
  try {
    app.require_subcommand(1);
    app.parse(argc, argv);
    return 0;
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : 2;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}

}  // namespace penmark::fitting
