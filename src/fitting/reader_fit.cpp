#include "fitting/reading_loss.h"
#include "fitting/run.h"
#include "fitting/strips.h"
#include "nets/reader_net.h"

namespace penmark::fitting {
namespace {

constexpr int kStripFrames = 320;

torch::Tensor stripsLoss(const nets::ReaderNet& net, const std::vector<Strip>& strips,
                         const Hardware& hardware, double errorWeight, const Random& random) {
  const auto count = static_cast<int64_t>(strips.size());
  const auto mask = torch::zeros({count, kStripFrames});
  const auto foreign = torch::zeros({count, kStripFrames});
  std::vector<LabelledFrames> pieces;
  for (int64_t index = 0; index < count; ++index) {
    for (const Strip::Piece& piece : strips[index].pieces) {
      const int64_t first = index * kStripFrames + piece.firstFrame;
      std::fill_n(mask.data_ptr<float>() + first, piece.frames, 1.F);
      if (piece.foreign) std::fill_n(foreign.data_ptr<float>() + first, piece.frames, 1.F);
      pieces.push_back({first, piece.frames, classesOf(piece.label)});
    }
  }
  const auto written = mask.to(hardware.device);
  return readingLoss(net.classify(net.looks(pixelsOf(strips, hardware), written), written,
                                  foreign.to(hardware.device)),
                     pieces, errorWeight, random);
}

}  // namespace

double fitReader(const FitOptions& options, std::ostream& log) {
  const StripMaker maker(readPacks(options.packs, ".lines"), options);
  torch::manual_seed(options.seed);
  nets::ReaderNet net(!options.foreign.empty());
  const auto lossOf = [&](int64_t step, const Hardware& hardware) {
    const auto strips = makeBatch<Strip>(
        options, step, [&](Random& random) { return maker.make(kStripFrames, random); });
    return stripsLoss(net, strips, hardware, options.errorWeight,
                      {options.seed, static_cast<uint64_t>(step)});
  };
  return runTraining(net, lossOf, options, log);
}

}  // namespace penmark::fitting
