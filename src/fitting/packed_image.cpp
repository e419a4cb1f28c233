#include "fitting/packed_image.h"

#include <algorithm>
#include <stdexcept>

namespace penmark::fitting {

PackedImage PackedImage::pack(std::span<const uint8_t> pixels, int rows) {
  PackedImage image{rows, static_cast<int32_t>(pixels.size()) / rows, {}};
  int paper = 0;
  for (const uint8_t pixel : pixels) {
    const int level = (pixel + 8) / 17;
    if (level == 0) {
      ++paper;
      continue;
    }
    while (paper >= 16) {
      const int blocks = std::min(paper / 16, 15);
      image.runs.push_back(static_cast<char>(blocks * 16));
      paper -= blocks * 16;
    }
    image.runs.push_back(static_cast<char>(paper * 16 + level));
    paper = 0;
  }
  return image;
}

std::vector<float> PackedImage::unpack() const {
  std::vector<float> pixels(static_cast<size_t>(rows) * columns);
  size_t next = 0;
  for (const char code : runs) {
    const size_t paper = static_cast<uint8_t>(code) / 16;
    const int level = static_cast<uint8_t>(code) % 16;
    next += level == 0 ? paper * 16 : paper;
    if (next >= pixels.size()) throw std::runtime_error("A packed sample is damaged.");
    if (level > 0) pixels[next++] = static_cast<float>(level) / 15;
  }
  return pixels;
}

}  // namespace penmark::fitting
