#include "fitting/run.h"
#include "fitting/strips.h"
#include "nets/reader_net.h"

namespace penmark::fitting {
namespace {

constexpr int kStripFrames = 320;

/// Pieces of like length, laid out for one CTC call.
struct CtcGroup {
  std::vector<int64_t> firstFrames, frameCounts, classes, classCounts;

  torch::Tensor loss(const torch::Tensor& frames) const {
    const int64_t longest = *std::max_element(frameCounts.begin(), frameCounts.end());
    const auto rows = (torch::arange(longest).unsqueeze(1) + torch::tensor(firstFrames))
                          .clamp_max(frames.size(0) - 1)
                          .to(frames.device());
    return torch::ctc_loss(frames.index_select(0, rows.flatten()).view({longest, rows.size(1), -1}),
                           torch::tensor(classes).to(frames.device()), frameCounts, classCounts,
                           /*blank=*/0, at::Reduction::Sum, /*zero_infinity=*/true);
  }
};

/// CTC loss per character. Each piece is scored over its own frames alone.
torch::Tensor stripsLoss(const nets::ReaderNet& net, const std::vector<Strip>& strips,
                         const Hardware& hardware) {
  const auto count = static_cast<int64_t>(strips.size());
  const auto mask = torch::zeros({count, kStripFrames});
  std::map<bool, CtcGroup> groups;
  double characters = 0;
  for (int64_t index = 0; index < count; ++index) {
    for (const Strip::Piece& piece : strips[index].pieces) {
      const int64_t first = index * kStripFrames + piece.firstFrame;
      std::fill_n(mask.data_ptr<float>() + first, piece.frames, 1.F);
      CtcGroup& group = groups[piece.frames > kStripFrames / 6];
      group.firstFrames.push_back(first);
      group.frameCounts.push_back(piece.frames);
      group.classes.insert(group.classes.end(), piece.classes.begin(), piece.classes.end());
      group.classCounts.push_back(static_cast<int64_t>(piece.classes.size()));
      characters += static_cast<double>(piece.classes.size());
    }
  }
  const auto frames = net.forward(pixelsOf(strips, hardware), mask.to(hardware.device))
                          .reshape({-1, nets::kClassCount});
  auto loss = torch::zeros({}, frames.options());
  for (const auto& [isLong, group] : groups) loss = loss + group.loss(frames);
  return loss / characters;
}

}  // namespace

double fitReader(const FitOptions& options, std::ostream& log) {
  const StripMaker maker(readPacks(options.packs, ".lines"));
  torch::manual_seed(options.seed);
  nets::ReaderNet net;
  const auto lossOf = [&](int64_t step, const Hardware& hardware) {
    const auto strips = makeBatch<Strip>(
        options, step, [&](Random& random) { return maker.make(kStripFrames, random); });
    return stripsLoss(net, strips, hardware);
  };
  return runTraining(net, lossOf, options, log);
}

}  // namespace penmark::fitting
