#include "fitting/mix.h"
#include "fitting/pen_samples.h"
#include "fitting/reading_loss.h"
#include "fitting/run.h"
#include "nets/pen_net.h"

namespace penmark::fitting {
namespace {

constexpr int kPenStripSteps = 640;
constexpr int kPenStripFrames = 352;

struct LabelledPaths {
  nets::PenStrip strip;
  std::vector<std::string_view> labels;
};

LabelledPaths drawPaths(const Mix& mix, Random& random) {
  constexpr int kMisfitsAllowed = 3;
  LabelledPaths drawn;
  for (int misfits = 0; misfits < kMisfitsAllowed || drawn.labels.empty();) {
    const Mix::Source& source = mix.draw(random);
    const auto& [label, packed] = random.pick(source.pack.samples);
    drawn.strip.add(
        varyPath(nets::zoomedFor(unpackPath(packed), label), source.distortion, random));
    if (drawn.strip.steps().size() <= kPenStripSteps &&
        drawn.strip.frameCount() <= kPenStripFrames) {
      drawn.labels.emplace_back(label);
    } else {
      drawn.strip.removeLast();
      ++misfits;
    }
  }
  return drawn;
}

}  // namespace

double fitPen(const FitOptions& options, std::ostream& log) {
  const Mix mix(readPacks(options.packs, ".paths"), options);
  torch::manual_seed(options.seed);
  nets::PenNet net;
  const auto makeStep = [&](int64_t step, const Hardware& hardware) {
    std::vector<nets::PenStrip> strips;
    std::vector<LabelledFrames> pieces;
    for (auto& [strip, labels] : makeBatch<LabelledPaths>(
             options, step, [&](Random& random) { return drawPaths(mix, random); })) {
      for (size_t index = 0; index < labels.size(); ++index) {
        const auto [first, count] = strip.paths()[index];
        pieces.push_back(
            {std::ssize(strips) * kPenStripFrames + first, count, classesOf(labels[index])});
      }
      strips.push_back(std::move(strip));
    }
    return [&, step, hardware, strips = std::move(strips), pieces = std::move(pieces)] {
      const auto frames = net.forward(strips, kPenStripSteps, kPenStripFrames,
                                      torch::dtype(hardware.precision).device(hardware.device));
      return readingLoss(frames, pieces, options.errorWeight,
                         {options.seed, static_cast<uint64_t>(step)});
    };
  };
  return runTraining(net, makeStep, options, log);
}

}  // namespace penmark::fitting
