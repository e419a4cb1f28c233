#pragma once

#include <filesystem>
#include <memory>
#include <span>
#include <vector>

#include "nets/pen_strip.h"

namespace penmark::nets {

class PenNet;

/// The trained PenNet. It may be called from many threads at once.
class PenReader {
 public:
  /// Throws std::runtime_error if the weights are missing, damaged or for another network.
  explicit PenReader(const std::filesystem::path& weights);

  /// For each path: kClassCount probabilities for each of its frames.
  std::vector<std::vector<float>> read(std::span<const PenPath> paths) const;

  /// Compiles the kernels for words of usual lengths.
  void warmUp() const;

 private:
  std::shared_ptr<const PenNet> net_;
};

}  // namespace penmark::nets
