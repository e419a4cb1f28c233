#pragma once

#include <filesystem>
#include <memory>
#include <span>

#include "nets/boxes.h"
#include "nets/kernels.h"

namespace penmark::nets {

class DetectorNet;

/// The trained word detector, without libtorch in sight. It may be called from many threads.
class Detector {
 public:
  /// Throws std::runtime_error if the weights are missing or damaged.
  explicit Detector(const std::filesystem::path& weights);

  /// `page` is row-major, 0 for paper and 255 for black, with words 5 to 45 pixels high.
  /// Returns the handwritten and printed words, surest first. `proposals` gets the regions that
  /// they were chosen from.
  std::vector<Box> find(std::span<const uint8_t> page, int rows,
                        std::vector<Box>* proposals = nullptr) const;

  Kernels firstKernels() const;

 private:
  std::shared_ptr<const DetectorNet> net_;
};

}  // namespace penmark::nets
