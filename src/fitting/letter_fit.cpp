#include "fitting/augment.h"
#include "fitting/pack_file.h"
#include "fitting/run.h"
#include "nets/letter_net.h"

namespace penmark::fitting {
namespace {

constexpr int kLettersInASet = 32;

struct LetterSet {
  /// One under another.
  Raster raster{kLettersInASet * nets::kLetterSide, nets::kLetterSide};
  std::vector<int64_t> classes;
};

LetterSet drawLetters(const std::vector<Pack>& packs, Random& random) {
  std::vector<double> shares;
  std::ranges::transform(packs, std::back_inserter(shares), &Pack::share);
  std::discrete_distribution<size_t> choosePack(shares.begin(), shares.end());
  LetterSet set;
  for (auto next = set.raster.pixels.begin(); next != set.raster.pixels.end();) {
    const auto& [label, image] = random.pick(packs[choosePack(random.engine())].samples);
    if (image.rows != nets::kLetterSide || image.columns != nets::kLetterSide)
      throw std::runtime_error("A letter is of the wrong size. Pack the samples again.");
    Raster letter = reshapeLetter(Raster(image), random);
    if (random.chance(0.5F)) varyPen(letter, 1, random);
    next = std::ranges::copy(letter.pixels, next).out;
    set.classes.push_back(label.empty() ? 0
                                        : static_cast<int64_t>(nets::kLetters.find(label[0]) + 1));
  }
  return set;
}

}  // namespace

double fitLetters(const FitOptions& options, std::ostream& log) {
  const std::vector<Pack> packs = readPacks(options.packs, ".letters");
  torch::manual_seed(options.seed);
  nets::LetterNet net;
  const auto makeStep = [&](int64_t step, const Hardware& hardware) {
    const auto sets = makeBatch<LetterSet>(
        options, step, [&](Random& random) { return drawLetters(packs, random); });
    std::vector<int64_t> classes;
    for (const LetterSet& set : sets)
      classes.insert(classes.end(), set.classes.begin(), set.classes.end());
    return [&net, hardware, pixels = pixelsOf(sets, hardware), labels = torch::tensor(classes)] {
      return torch::nll_loss(net.forward(onDevice(pixels, hardware)), onDevice(labels, hardware));
    };
  };
  return runTraining(net, makeStep, options, log);
}

}  // namespace penmark::fitting
