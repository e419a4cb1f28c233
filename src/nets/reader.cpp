#include "nets/reader.h"

#include "nets/inference.h"
#include "nets/reader_net.h"

namespace penmark::nets {

namespace {

/// The paper that the first layers see beside a line. To the rest, a strip's end is like a gap.
constexpr int kMarginFrames = 1;

/// Each new width has its kernels compiled, so there should be few of them.
int64_t stripFrames(int64_t least) {
  return roundUp(least, least < 128 ? 16 : least < 256 ? 32 : 64);
}

void sweepOnes(const ReaderNet& net) {
  const auto mask = torch::ones({1, 1});
  net.classify(net.looks(torch::ones({1, kLineRows, kColumnsPerFrame}), mask), mask);
}

/// Each is [1, frame, value].
struct Swept {
  torch::Tensor probabilities, looks;
};

Swept swept(const ReaderNet& net, const torch::Tensor& strip, const torch::Tensor& mask) {
  const auto looks = net.looks(strip.to(fastestPrecision()), mask);
  return {net.classify(looks, mask).exp_(), looks.squeeze(2).transpose(1, 2)};
}

std::shared_ptr<const ReaderNet> readerWith(const Tensors& weights) {
  return readyForFastReading<ReaderNet>(weights, sweepOnes,
                                        ReaderNet::Settings{ReaderNet::settingsOf(weights).width});
}

}  // namespace

Reader::Reader(const std::filesystem::path& weights)
    : net_(readerWith(readWeightFile(weights).tensors)), sight_(net_->sight()) {}

Reader::Results Reader::read(std::span<const std::span<const uint8_t>> lines,
                             const Sharer& share) const {
  if (lines.empty()) return {};
  const OneThreadInference inference;
  std::vector<FrameRun> runs;
  int next = kMarginFrames;
  for (const auto& line : lines) {
    runs.push_back({next, framesFor(static_cast<int>(line.size() / kLineRows))});
    next += runs.back().count + kGapFrames;
  }
  const int used = next - kGapFrames + kMarginFrames;
  // Halves overlap by all that a frame sees, so they give what the whole would.
  const int64_t half = stripFrames((used + 1) / 2 + sight_);
  const bool halved = share && half < stripFrames(used);
  const int64_t frames = halved ? 2 * (half - sight_) : stripFrames(used);
  const int64_t width = frames * kColumnsPerFrame;
  const auto strip = torch::zeros({1, kLineRows, width});
  const auto mask = torch::zeros({1, frames});
  for (size_t i = 0; i < lines.size(); ++i) {
    const int64_t first = runs[i].first;
    copyPixels(lines[i], kLineRows, strip.data_ptr<float>() + first * kColumnsPerFrame, width);
    std::fill_n(mask.data_ptr<float>() + first, runs[i].count, 1.F);
  }
  if (!halved) {
    const auto [probabilities, looks] = swept(*net_, strip, mask);
    return {valuesIn(probabilities, runs), valuesIn(looks, runs)};
  }
  std::array<Swept, 2> halves;
  share(halves.size(), [&](size_t side) {
    const OneThreadInference onThisThreadToo;
    const int64_t first = side == 0 ? 0 : frames - half;
    halves.at(side) = swept(
        *net_, strip.narrow(2, first * kColumnsPerFrame, half * kColumnsPerFrame).contiguous(),
        mask.narrow(1, first, half));
  });
  const auto joined = [&](torch::Tensor Swept::*part) {
    return valuesIn(
        torch::cat({(halves[0].*part).slice(1, 0, -sight_), (halves[1].*part).slice(1, sight_)}, 1),
        runs);
  };
  return {joined(&Swept::probabilities), joined(&Swept::looks)};
}

void Reader::warmUp() const {
  constexpr int64_t kLongestUsualLine = 256;
  for (int64_t frames = stripFrames(1); frames <= kLongestUsualLine;
       frames = stripFrames(frames + 1)) {
    const std::vector<uint8_t> paper((frames - 2L * kMarginFrames) * kColumnsPerFrame * kLineRows);
    read(std::array{std::span(paper)});
  }
}

Kernels Reader::firstKernels() const {
  return firstKernelsOf(*net_);
}

}  // namespace penmark::nets
