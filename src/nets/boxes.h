#pragma once

#include <array>
#include <cstddef>
#include <vector>

namespace penmark::nets {

enum class BoxClass { kBackground, kHandwritten, kPrinted };
inline constexpr int kBoxClassCount = 3;

struct Box {
  float x = 0;
  float y = 0;
  float width = 0;
  float height = 0;
  BoxClass kind = BoxClass::kBackground;
  float score = 0;

  float area() const { return width * height; }
};

/// The part of `box` inside `frame`, which may have no area.
Box clipped(Box box, const Box& frame);

/// Intersection over union.
float overlap(const Box& one, const Box& other);

/// The move of a box's centre, in its own sizes, and the logarithms of its growth.
using Offsets = std::array<float, 4>;
Offsets offsetsBetween(const Box& from, const Box& to);
Box moved(Box box, const Offsets& offsets);

/// Non-maximum suppression: the best `most` boxes that overlap no better one by over `allowed`.
std::vector<Box> suppress(std::vector<Box> boxes, float allowed, size_t most);

}  // namespace penmark::nets
