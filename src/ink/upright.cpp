#include "ink/upright.h"

#include <algorithm>
#include <cmath>

namespace penmark::ink {
namespace {

constexpr float kUprightSpread = 4.5F;
constexpr float kUprightPitch = 9.5F;

struct Lean {
  float slant = 0;
  float slope = 0;
};

/// Of a word around the origin at kUprightSpread. The damping leaves a lone diagonal, and the tall
/// first letter of a short word, much as they are.
Lean leanOf(const Ink& word) {
  constexpr float kStep = kUprightSpread / 2;
  constexpr float kShortWord = 7 * kUprightSpread;
  float leaning = 0;
  float standing = 12 * kStep * kStep;
  float rising = 0;
  float running = 1;
  for (const Stroke& stroke : word) {
    const Stroke points = inSteps(stroke, kStep);
    for (size_t i = 1; i < points.size(); ++i) {
      const float across = points[i].x - points[i - 1].x;
      const float down = points[i].y - points[i - 1].y;
      // Joins between letters go up and to the right, so the way down shows the slant best.
      if (std::abs(across) < (down > 0 ? 1.7F : 0.7F) * std::abs(down)) {
        leaning += across * down;
        standing += down * down;
      }
      rising += std::abs(down) * points[i].x * points[i].y;
      running += std::abs(down) * (points[i].x * points[i].x + kShortWord * kShortWord);
    }
  }
  return {leaning / standing, rising / running};
}

}  // namespace

Ink upright(Ink word) {
  std::erase_if(word, [](const Stroke& stroke) { return stroke.empty(); });
  const cv::Rect2f box = bounds(word);
  const Band band = bandOf(word);
  // A dash has no height to be measured by.
  const float spread = std::max({band.spread, box.height / 12, box.width / 200});
  const float scale = spread > 0 ? kUprightSpread / spread : 1;
  transform(word, {1, 1}, {-box.x - box.width / 2, -band.centre});
  transform(word, {scale, scale}, {});
  const auto [slant, slope] = leanOf(word);
  for (Stroke& stroke : word) {
    for (Point& point : stroke) {
      point.y -= slope * point.x;
      point.x -= slant * point.y;
    }
  }
  const float pitch = std::max(strokePitch(word), 1e-3F);
  const float wide = std::clamp(std::pow(kUprightPitch / pitch, 0.8F), 0.5F, 2.5F);
  transform(word, {wide, std::pow(wide, 0.4F)}, {-bounds(word).x * wide, 0});
  return word;
}

}  // namespace penmark::ink
