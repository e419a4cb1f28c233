#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "nets/kernels.h"
#include "nets/reader_shape.h"

namespace penmark::nets {

class ReaderNet;

/// The trained reader, without libtorch in sight. It may be called from many threads at once, and
/// each call keeps to its own.
class Reader {
 public:
  /// Throws std::runtime_error if the weights are missing or damaged.
  explicit Reader(const std::filesystem::path& weights);

  /// Calls the work with each index under the count, on several cores. Given one, `read` ends
  /// sooner, at the cost of more work in all.
  using Sharer = std::function<void(size_t count, const std::function<void(size_t)>& work)>;

  /// For each line: kClassCount probabilities for every frame, and the features of its shapes.
  struct Results {
    std::vector<std::vector<float>> probabilities, looks;
  };
  /// Each line is row-major, kLineRows high, 0 for paper and 255 for ink. Its results do not
  /// depend on the other lines.
  Results read(std::span<const std::span<const uint8_t>> lines, const Sharer& share = {}) const;

  /// Compiles the kernels for words and short lines, which would otherwise delay their first
  /// reading.
  void warmUp() const;

  Kernels firstKernels() const;

 private:
  std::shared_ptr<const ReaderNet> net_;
  int64_t sight_;
};

}  // namespace penmark::nets
