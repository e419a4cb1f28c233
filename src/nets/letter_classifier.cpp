#include "nets/letter_classifier.h"

#include "nets/inference.h"
#include "nets/letter_net.h"

namespace penmark::nets {

LetterClassifier::LetterClassifier(const std::filesystem::path& weights)
    : net_(readyForReading<LetterNet>(readWeightFile(weights).tensors, torch::kFloat)) {}

std::vector<float> LetterClassifier::classify(std::span<const uint8_t> letters) const {
  // One size of batch, because each new one has its kernels compiled.
  constexpr size_t kBatch = 8;
  constexpr size_t kPixels = size_t{kLetterSide} * kLetterSide;
  const OneThreadInference inference;
  const auto batch = torch::zeros({kBatch, kLetterSide, kLetterSide});
  std::vector<float> probabilities;
  while (!letters.empty()) {
    const size_t count = std::min(kBatch, letters.size() / kPixels);
    copyPixels(letters.first(count * kPixels), 1, batch.data_ptr<float>(), 0);
    const auto output = net_->forward(batch).exp_().contiguous();
    probabilities.insert(probabilities.end(), output.data_ptr<float>(),
                         output.data_ptr<float>() + count * kLetterClassCount);
    letters = letters.subspan(count * kPixels);
  }
  return probabilities;
}

Kernels LetterClassifier::firstKernels() const {
  return firstKernelsOf(*net_);
}

}  // namespace penmark::nets
