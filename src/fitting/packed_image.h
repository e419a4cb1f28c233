#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace penmark::fitting {

/// A picture of ink on paper at 16 levels. Each byte is a run of up to 15 paper pixels (high
/// half) and the level of the pixel after it (low half); a level of 0 stands for 16 times the run.
struct PackedImage {
  int32_t rows = 0;
  int32_t columns = 0;
  std::string runs;

  /// `pixels` is row-major, 0 for paper and 255 for ink.
  static PackedImage pack(std::span<const uint8_t> pixels, int rows);
  /// Row-major, from 0 to 1.
  std::vector<float> unpack() const;
};

}  // namespace penmark::fitting
