#include "nets/detector.h"

#include "nets/detector_net.h"
#include "nets/inference.h"

namespace penmark::nets {
namespace {

constexpr size_t kMostRegions = 4000;
constexpr float kLeastProposalScore = 0.1F;
constexpr float kLeastWordScore = 0.5F;

void searchOnes(const DetectorNet& net) {
  constexpr int kSide = DetectorNet::kTile;
  net.judgeRegions(net.features(torch::ones({1, kSide, kSide})), {{Box{0, 0, kSide, kSide}}});
}

}  // namespace

Detector::Detector(const std::filesystem::path& weights) {
  const Tensors tensors = readWeightFile(weights).tensors;
  net_ = readyForFastReading<DetectorNet>(tensors, searchOnes, DetectorNet::widthOf(tensors));
}

std::vector<Box> Detector::find(std::span<const uint8_t> page, int rows,
                                std::vector<Box>* proposals) const {
  const OneThreadInference inference;
  const int64_t columns = std::ssize(page) / rows;
  // Each new size has its kernels compiled, so there should be few of them.
  constexpr int kSizeStep = 4 * DetectorNet::kTile;
  const auto pixels = torch::zeros({1, roundUp(rows, kSizeStep), roundUp(columns, kSizeStep)});
  copyPixels(page, rows, pixels.data_ptr<float>(), pixels.size(2));
  const auto features = net_->features(pixels.to(fastestPrecision()));
  std::vector<Box> regions =
      net_->propose(net_->scoreAnchors(features)[0], kLeastProposalScore, kMostRegions);
  if (proposals != nullptr) *proposals = regions;
  const auto count = std::ssize(regions);
  if (count == 0) return {};
  regions.resize(roundUp(count, 256), regions[0]);

  const auto output = net_->judgeRegions(features, {regions});
  const auto classes = output.slice(1, 0, kBoxClassCount).softmax(1);
  const auto probabilities = classes.accessor<float, 2>();
  const auto values = output.accessor<float, 2>();
  std::vector<Box> words;
  for (int64_t i = 0; i < count; ++i) {
    const auto offset = [&](int index) { return values[i][kBoxClassCount + index]; };
    const auto probability = [&](BoxClass kind) {
      return probabilities[i][static_cast<int>(kind)];
    };
    Box word = moved(regions[i], {offset(0), offset(1), offset(2), offset(3)});
    word.score = 1 - probability(BoxClass::kBackground);
    word.kind = probability(BoxClass::kPrinted) > probability(BoxClass::kHandwritten)
                    ? BoxClass::kPrinted
                    : BoxClass::kHandwritten;
    if (word.score >= kLeastWordScore) words.push_back(word);
  }
  return suppress(std::move(words), 0.25F, kMostRegions);
}

Kernels Detector::firstKernels() const {
  return firstKernelsOf(*net_);
}

}  // namespace penmark::nets
