#include "nets/pen_reader.h"

#include <bit>

#include "nets/inference.h"
#include "nets/pen_net.h"

namespace penmark::nets {

namespace {

constexpr int64_t kShortestPenStrip = 64;

/// Each new length has its kernels compiled, so there should be few of them.
int64_t paddedLength(int64_t length) {
  return std::max<int64_t>(kShortestPenStrip,
                           static_cast<int64_t>(std::bit_ceil(static_cast<uint64_t>(length))));
}

void followDot(const PenNet& net) {
  PenStrip strip;
  strip.add({{PenPoint{}}});
  net.forward({&strip, 1}, std::ssize(strip.steps()), strip.frameCount(), torch::kFloat);
}

}  // namespace

PenReader::PenReader(const std::filesystem::path& weights)
    : net_(readyForFastReading<PenNet>(readWeightFile(weights).tensors, followDot)) {}

std::vector<std::vector<float>> PenReader::read(std::span<const PenPath> paths) const {
  const OneThreadInference inference;
  PenStrip strip;
  for (const PenPath& path : paths) strip.add(path);
  const auto frames = net_->forward({&strip, 1}, paddedLength(std::ssize(strip.steps())),
                                    paddedLength(strip.frameCount()), fastestPrecision());
  return valuesIn(frames.exp(), strip.paths());
}

void PenReader::warmUp() const {
  const OneThreadInference inference;
  for (int64_t length = kShortestPenStrip; length <= 8 * kShortestPenStrip; length *= 2)
    net_->forward(std::array<PenStrip, 1>(), length, length, fastestPrecision());
}

}  // namespace penmark::nets
