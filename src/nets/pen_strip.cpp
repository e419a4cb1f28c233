#include "nets/pen_strip.h"

#include <algorithm>
#include <cmath>

namespace penmark::nets {
namespace {

/// In columns, of which a small letter is about 14 high.
constexpr float kStepLength = 6;
constexpr float kPathMargin = 6;
constexpr int kMovesInAStep = 4;

std::pair<float, float> sidesOf(const PenPath& path) {
  float left = HUGE_VALF;
  float right = -HUGE_VALF;
  for (const auto& stroke : path) {
    for (const PenPoint& point : stroke)
      std::tie(left, right) = std::pair{std::min(left, point.x), std::max(right, point.x)};
  }
  return left <= right ? std::pair{left - kPathMargin, right + kPathMargin}
                       : std::pair{0.F, kPathMargin};
}

/// Points at equal distances along the stroke, which make a whole number of steps.
std::vector<PenPoint> evenlySpaced(const std::vector<PenPoint>& stroke) {
  std::vector<float> along{0};
  for (size_t i = 1; i < stroke.size(); ++i) {
    along.push_back(along.back() +
                    std::hypot(stroke[i].x - stroke[i - 1].x, stroke[i].y - stroke[i - 1].y));
  }
  const auto moves = kMovesInAStep * std::max(1L, std::lround(along.back() / kStepLength));
  std::vector<PenPoint> points{stroke[0]};
  size_t leg = 0;
  for (int move = 1; move < moves; ++move) {
    const float goal = along.back() * static_cast<float>(move) / static_cast<float>(moves);
    while (leg + 2 < along.size() && along[leg + 1] < goal) ++leg;
    const size_t next = std::min(leg + 1, stroke.size() - 1);
    const float share = (goal - along[leg]) / std::max(along[next] - along[leg], 1e-6F);
    points.push_back({std::lerp(stroke[leg].x, stroke[next].x, share),
                      std::lerp(stroke[leg].y, stroke[next].y, share)});
  }
  points.push_back(stroke.back());
  return points;
}

std::array<float, 3> liftBetween(PenPoint from, PenPoint to) {
  constexpr float kFar = 20;
  return {2, 3 * std::tanh((to.x - from.x) / kFar), 3 * std::tanh((to.y - from.y) / kFar)};
}

}  // namespace

PenPath zoomedFor(PenPath path, std::string_view text, Zoom more) {
  const auto [left, right] = sidesOf(path);
  const Zoom zoom = zoomFor(static_cast<int>(right - left), text);
  for (auto& stroke : path) {
    for (PenPoint& point : stroke)
      point = {point.x * zoom.wide * more.wide, point.y * zoom.tall * more.tall};
  }
  return path;
}

FrameRun PenStrip::add(const PenPath& path) {
  const auto [left, right] = sidesOf(path);
  const FrameRun frames{frameCount(), framesFor(static_cast<int>(std::ceil(right - left)))};
  steps_.resize(steps_.size() + kGapFrames);
  for (size_t index = 0; index < path.size(); ++index) {
    const std::vector<PenPoint> points = evenlySpaced(path[index]);
    for (size_t first = 0; first + 1 < points.size(); first += kMovesInAStep) {
      Step& step = steps_.emplace_back();
      float* next = step.features.data();
      for (size_t i = first; i < first + kMovesInAStep; ++i) {
        *next++ = (points[i + 1].x - points[i].x) * kMovesInAStep / kStepLength;
        *next++ = (points[i + 1].y - points[i].y) * kMovesInAStep / kStepLength;
      }
      const PenPoint middle = points[first + kMovesInAStep / 2];
      float frame = 0;
      *next++ = 2 * std::modf((middle.x - left) / kColumnsPerFrame, &frame) - 1;
      *next++ = middle.y / kStepLength;
      step.frame = frames.first + static_cast<int64_t>(frame);
      if (first == 0)
        std::ranges::copy(liftBetween(index > 0 ? path[index - 1].back() : points[0], points[0]),
                          next);
      if (first + kMovesInAStep + 1 == points.size()) {
        std::ranges::copy(liftBetween(points.back(),
                                      index + 1 < path.size() ? path[index + 1][0] : points.back()),
                          next + 3);
      }
    }
  }
  return paths_.emplace_back(frames);
}

void PenStrip::removeLast() {
  while (steps_.back().frame != 0) steps_.pop_back();
  steps_.resize(steps_.size() - kGapFrames);
  paths_.pop_back();
}

}  // namespace penmark::nets
