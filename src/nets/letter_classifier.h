#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "nets/kernels.h"
#include "nets/reader_shape.h"

namespace penmark::nets {

class LetterNet;

/// The trained letter classifier, without libtorch in sight. It may be called from many threads.
class LetterClassifier {
 public:
  /// Throws std::runtime_error if the weights are missing or damaged.
  explicit LetterClassifier(const std::filesystem::path& weights);

  /// Squares of kLetterSide one after another, 0 for paper and 255 for ink. Returns
  /// kLetterClassCount probabilities for each.
  std::vector<float> classify(std::span<const uint8_t> letters) const;
  Kernels firstKernels() const;

 private:
  std::shared_ptr<const LetterNet> net_;
};

}  // namespace penmark::nets
