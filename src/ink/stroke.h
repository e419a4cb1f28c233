#pragma once

#include <vector>

#include <opencv2/core/types.hpp>

namespace penmark::ink {

/// In any unit, with y downward.
struct Point {
  float x = 0;
  float y = 0;
  /// From 0 to 1. It changes how ink is drawn, never how it is read.
  float pressure = 0.5F;

  bool operator==(const Point&) const = default;
};

/// From pen down to pen up. One point is a dot.
using Stroke = std::vector<Point>;
using Ink = std::vector<Stroke>;

cv::Rect2f bounds(const Stroke& stroke);
cv::Rect2f bounds(const Ink& ink);

/// Where the up-and-down travel of the pen lies: its mean height, and its mean distance from that.
/// Small letters are about three spreads high.
struct Band {
  float centre = 0;
  float spread = 0;
};
Band bandOf(const Ink& ink);

/// The centre of one stroke's band.
float middleOf(const Stroke& stroke);

/// The step between strokes along the busiest row.
float strokePitch(const Ink& ink);

/// The strokes whose middles lie in the box.
Ink strokesIn(const Ink& ink, const cv::Rect2f& box);
void eraseIn(Ink& ink, const cv::Rect2f& box);

/// True if the strokes cross, or come within `reach` of each other.
bool touches(const Stroke& one, const Stroke& other, float reach);

/// Scales each point about the origin, then shifts it.
void transform(Ink& ink, cv::Point2f scale, cv::Point2f shift);

float gapBetween(const Point& one, const Point& other);

/// Points a step apart as the crow flies, which passes over a shaky hand's small wobbles.
Stroke inSteps(const Stroke& stroke, float step);

}  // namespace penmark::ink
