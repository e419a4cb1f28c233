#pragma once

#include "nets/quantisation.h"

namespace penmark::nets {

/// The folded block as one oneDNN call, which many threads may make at once. libtorch calls oneDNN
/// too, but lays the weights out again every time, and for a word that costs as much as the sums.
ConvBlock::Shortcut prepareConvolution(const ConvBlock::Folded& folded,
                                       torch::ScalarType precision);

/// It takes and gives floats.
ConvBlock::Shortcut prepareConvolution(const Quantised& block);

}  // namespace penmark::nets
