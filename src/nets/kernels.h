#pragma once

#include <vector>

namespace penmark::nets {

/// A network's first convolution, as square pictures one after another.
struct Kernels {
  int side = 0;
  std::vector<float> weights = {};
};

}  // namespace penmark::nets
