#include "reading/pen_path.h"

#include <span>

#include "ink/upright.h"

namespace penmark::reading {

namespace {

/// False for no ink, and for shading or a whole drawing, whose path could be of any length.
bool isWorthFollowing(const ink::Ink& strokes) {
  constexpr size_t kMostStrokes = 400;
  // A word's is about three.
  constexpr float kMostTravelForItsSize = 30;
  double travel = 0;
  for (const ink::Stroke& stroke : strokes) {
    for (size_t i = 1; i < stroke.size(); ++i) travel += ink::gapBetween(stroke[i - 1], stroke[i]);
  }
  const cv::Rect2f box = ink::bounds(strokes);
  return travel > 0 && strokes.size() <= kMostStrokes &&
         travel < kMostTravelForItsSize * (box.width + box.height);
}

}  // namespace

nets::PenPath pathOf(const ink::Ink& strokes) {
  nets::PenPath path;
  for (const ink::Stroke& stroke : ink::upright(strokes)) {
    path.emplace_back();
    for (const ink::Point& point : stroke) path.back().push_back({point.x, point.y});
  }
  return path;
}

std::vector<nets::PenPath> penViews(const ink::Ink& strokes, std::string_view text, size_t count) {
  constexpr std::array<nets::Zoom, 4> kZooms{
      {{1, 1}, {1.15F, 1.1F}, {0.93F, 1.08F}, {1.1F, 0.92F}}};
  if (!isWorthFollowing(strokes)) return {};
  const nets::PenPath path = pathOf(strokes);
  std::vector<nets::PenPath> views;
  for (const nets::Zoom zoom : std::span(kZooms).first(count))
    views.push_back(nets::zoomedFor(path, text, zoom));
  return views;
}

}  // namespace penmark::reading
