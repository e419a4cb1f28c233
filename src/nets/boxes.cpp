#include "nets/boxes.h"

#include <algorithm>
#include <cmath>

namespace penmark::nets {

Box clipped(Box box, const Box& frame) {
  const float right = std::min(box.x + box.width, frame.x + frame.width);
  const float bottom = std::min(box.y + box.height, frame.y + frame.height);
  box.x = std::max(box.x, frame.x);
  box.y = std::max(box.y, frame.y);
  box.width = std::max(0.F, right - box.x);
  box.height = std::max(0.F, bottom - box.y);
  return box;
}

float overlap(const Box& one, const Box& other) {
  const float shared = clipped(one, other).area();
  return shared > 0 ? shared / (one.area() + other.area() - shared) : 0;
}

Offsets offsetsBetween(const Box& from, const Box& to) {
  return {(to.x - from.x + (to.width - from.width) / 2) / from.width,
          (to.y - from.y + (to.height - from.height) / 2) / from.height,
          std::log(to.width / from.width), std::log(to.height / from.height)};
}

Box moved(Box box, const Offsets& offsets) {
  const float width = box.width * std::exp(std::clamp(offsets[2], -3.F, 3.F));
  const float height = box.height * std::exp(std::clamp(offsets[3], -3.F, 3.F));
  box.x += offsets[0] * box.width + (box.width - width) / 2;
  box.y += offsets[1] * box.height + (box.height - height) / 2;
  box.width = width;
  box.height = height;
  return box;
}

std::vector<Box> suppress(std::vector<Box> boxes, float allowed, size_t most) {
  std::ranges::stable_sort(boxes, std::greater(), &Box::score);
  std::vector<Box> kept;
  for (const Box& box : boxes) {
    if (kept.size() == most) break;
    if (std::ranges::none_of(kept,
                             [&](const Box& better) { return overlap(box, better) > allowed; })) {
      kept.push_back(box);
    }
  }
  return kept;
}

}  // namespace penmark::nets
