#include "fitting/expected_errors.h"
#include "fitting/run.h"
#include "fitting/strips.h"
#include "nets/reader_net.h"

namespace penmark::fitting {
namespace {

constexpr int kStripFrames = 320;

/// For each character: the CTC loss, and `errorWeight` times the expected errors in single words.
/// Each piece is scored over its own frames alone.
torch::Tensor stripsLoss(const nets::ReaderNet& net, const std::vector<Strip>& strips,
                         const Hardware& hardware, double errorWeight, Random random) {
  const auto count = static_cast<int64_t>(strips.size());
  const auto mask = torch::zeros({count, kStripFrames});
  // Pieces of like length share a call, so that little is padding.
  std::map<bool, std::vector<LabelledFrames>> groups;
  double characters = 0;
  for (int64_t index = 0; index < count; ++index) {
    for (const Strip::Piece& piece : strips[index].pieces) {
      const int64_t first = index * kStripFrames + piece.firstFrame;
      std::fill_n(mask.data_ptr<float>() + first, piece.frames, 1.F);
      groups[piece.frames > kStripFrames / 6].push_back({first, piece.frames, piece.classes});
      characters += static_cast<double>(piece.classes.size());
    }
  }
  const auto frames = net.forward(pixelsOf(strips, hardware), mask.to(hardware.device))
                          .reshape({-1, nets::kClassCount});
  auto loss = torch::zeros({}, frames.options());
  for (const auto& [isLong, pieces] : groups) {
    loss = loss - logLikelihoods(frames, pieces).sum();
    if (!isLong && errorWeight > 0)
      loss = loss + errorWeight * expectedErrors(frames, pieces, random);
  }
  return loss / characters;
}

std::vector<Pack> weighedPacks(const FitOptions& options) {
  std::vector<Pack> packs = readPacks(options.packs, ".lines");
  for (const auto& [word, factor] : options.emphasis) {
    bool found = false;
    for (Pack& pack : packs) {
      if (pack.name.find(word) == std::string::npos) continue;
      pack.share *= factor;
      found = true;
    }
    if (!found) throw std::runtime_error("No pack has \"" + word + "\" in its name.");
  }
  return packs;
}

}  // namespace

double fitReader(const FitOptions& options, std::ostream& log) {
  const StripMaker maker(weighedPacks(options), options);
  torch::manual_seed(options.seed);
  nets::ReaderNet net;
  const auto lossOf = [&](int64_t step, const Hardware& hardware) {
    const auto strips = makeBatch<Strip>(
        options, step, [&](Random& random) { return maker.make(kStripFrames, random); });
    return stripsLoss(net, strips, hardware, options.errorWeight,
                      {options.seed, static_cast<uint64_t>(step)});
  };
  return runTraining(net, lossOf, options, log);
}

}  // namespace penmark::fitting
