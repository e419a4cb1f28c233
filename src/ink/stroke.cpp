#include "ink/stroke.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <span>

namespace penmark::ink {
namespace {

cv::Rect2f boundsOfAll(std::span<const Stroke> strokes) {
  cv::Point2f low(INFINITY, INFINITY);
  cv::Point2f high = -low;
  for (const Stroke& stroke : strokes) {
    for (const Point& point : stroke) {
      low = {std::min(low.x, point.x), std::min(low.y, point.y)};
      high = {std::max(high.x, point.x), std::max(high.y, point.y)};
    }
  }
  return low.x <= high.x ? cv::Rect2f(low, high) : cv::Rect2f();
}

bool holds(const cv::Rect2f& box, const Stroke& stroke) {
  const cv::Rect2f own = boundsOfAll({&stroke, 1});
  return box.contains((own.tl() + own.br()) / 2);
}

/// The mean of `value` over the heights that the pen climbs or falls through.
float meanOverTravel(std::span<const Stroke> ink, float otherwise, const auto& value) {
  constexpr int kSamples = 4;
  double sum = 0;
  double travel = 0;
  for (const Stroke& stroke : ink) {
    for (size_t i = 1; i < stroke.size(); ++i) {
      const float step = (stroke[i].y - stroke[i - 1].y) / kSamples;
      for (int sample = 0; sample < kSamples; ++sample) {
        sum += std::abs(step) * value(stroke[i - 1].y + step * (static_cast<float>(sample) + 0.5F));
        travel += std::abs(step);
      }
    }
  }
  return travel > 0 ? static_cast<float>(sum / travel) : otherwise;
}

/// From a stroke's point to the next, or to itself at the end.
struct Leg {
  Leg(const Stroke& stroke, size_t index)
      : from(stroke[index].x, stroke[index].y),
        to(stroke[std::min(index + 1, stroke.size() - 1)].x,
           stroke[std::min(index + 1, stroke.size() - 1)].y) {}

  /// True if the other's ends lie on opposite sides of this one's line.
  bool parts(const Leg& other) const {
    return (to - from).cross(other.from - from) * (to - from).cross(other.to - from) < 0;
  }

  double distanceTo(cv::Point2f point) const {
    const cv::Point2f along = to - from;
    const float share = along.dot(point - from) / std::max(along.dot(along), 1e-12F);
    return cv::norm(from + along * std::clamp(share, 0.F, 1.F) - point);
  }

  cv::Point2f from, to;
};

}  // namespace

cv::Rect2f bounds(const Stroke& stroke) {
  return boundsOfAll({&stroke, 1});
}

cv::Rect2f bounds(const Ink& ink) {
  return boundsOfAll(ink);
}

float middleOf(const Stroke& stroke) {
  return meanOverTravel({&stroke, 1}, stroke.empty() ? 0 : stroke[0].y, std::identity());
}

Band bandOf(const Ink& ink) {
  const float centre = meanOverTravel(ink, bounds(ink).y, std::identity());
  return {centre, meanOverTravel(ink, 0, [centre](float y) { return std::abs(y - centre); })};
}

Ink strokesIn(const Ink& ink, const cv::Rect2f& box) {
  Ink inside;
  std::ranges::copy_if(ink, std::back_inserter(inside), std::bind_front(holds, box));
  return inside;
}

void eraseIn(Ink& ink, const cv::Rect2f& box) {
  std::erase_if(ink, std::bind_front(holds, box));
}

bool touches(const Stroke& one, const Stroke& other, float reach) {
  for (size_t i = 0; i < one.size(); ++i) {
    for (size_t j = 0; j < other.size(); ++j) {
      const Leg first(one, i);
      const Leg second(other, j);
      if (first.parts(second) && second.parts(first)) return true;
      if (std::min({first.distanceTo(second.from), first.distanceTo(second.to),
                    second.distanceTo(first.from), second.distanceTo(first.to)}) <= reach)
        return true;
    }
  }
  return false;
}

void transform(Ink& ink, cv::Point2f scale, cv::Point2f shift) {
  for (Stroke& stroke : ink) {
    for (Point& point : stroke) {
      point.x = point.x * scale.x + shift.x;
      point.y = point.y * scale.y + shift.y;
    }
  }
}

float gapBetween(const Point& one, const Point& other) {
  return std::hypot(one.x - other.x, one.y - other.y);
}

Stroke inSteps(const Stroke& stroke, float step) {
  Stroke points{stroke[0]};
  for (size_t i = 1; i < stroke.size(); ++i) {
    const int parts = 1 + static_cast<int>(8 * gapBetween(stroke[i - 1], stroke[i]) / step);
    for (int part = 1; part <= parts; ++part) {
      const float share = static_cast<float>(part) / static_cast<float>(parts);
      const Point point{std::lerp(stroke[i - 1].x, stroke[i].x, share),
                        std::lerp(stroke[i - 1].y, stroke[i].y, share)};
      if (gapBetween(point, points.back()) >= step) points.push_back(point);
    }
  }
  return points;
}

float strokePitch(const Ink& ink) {
  const Band band = bandOf(ink);
  int most = 0;
  for (const float offset : {-0.8F, -0.4F, 0.F, 0.4F, 0.8F}) {
    const float level = band.centre + offset * band.spread;
    int crossings = 0;
    for (const Stroke& stroke : ink) {
      for (size_t i = 1; i < stroke.size(); ++i)
        crossings += (stroke[i - 1].y < level) != (stroke[i].y < level) ? 1 : 0;
    }
    most = std::max(most, crossings);
  }
  return (bounds(ink).width + 3 * band.spread) / static_cast<float>(most + 1);
}

}  // namespace penmark::ink
