#include "imaging/sheet.h"

#include <algorithm>
#include <map>

#include <opencv2/imgproc.hpp>

namespace penmark::imaging {
namespace {

constexpr double kA4Pixels = 1240.0 * 1754;
constexpr double kSmallSide = 400;
constexpr int kLeastEdgeStep = 12;

/// The frame of the photo, an edge with darker or lighter ground beyond it, or neither.
enum class Side { kFrame, kOnDark, kOnLight, kVague };

Side judgeSide(const cv::Mat1b& small, cv::Point2f from, cv::Point2f to) {
  constexpr int kProbes = 20;
  const cv::Point2f along = to - from;
  const cv::Point2f outward = cv::Point2f(along.y, -along.x) / cv::norm(along);
  const cv::Rect frame({}, small.size());
  int outside = 0;
  int sharp = 0;
  int fall = 0;
  for (int probe = 1; probe <= kProbes; ++probe) {
    const cv::Point2f place = from + along * probe / (kProbes + 1);
    int steepest = 0;
    // Paper curls, so its edge is looked for a little way to each side.
    for (int offset = -6; offset <= 6; ++offset) {
      const cv::Point inner = place + outward * (offset - 1);
      const cv::Point outer = place + outward * (offset + 1);
      if (!frame.contains(inner) || !frame.contains(outer)) continue;
      const int step = small(inner) - small(outer);
      if (std::abs(step) > std::abs(steepest)) steepest = step;
    }
    fall += steepest;
    sharp += std::abs(steepest) >= kLeastEdgeStep ? 1 : 0;
    outside += std::abs(steepest) < kLeastEdgeStep && !frame.contains(place + outward * 5) ? 1 : 0;
  }
  if (sharp + outside < kProbes * 3 / 4) return Side::kVague;
  return sharp <= outside ? Side::kFrame : fall > 0 ? Side::kOnDark : Side::kOnLight;
}

/// The outline's hull cut down to four corners, by extending the sides next to the least side.
std::optional<Corners> cornersOf(const std::vector<cv::Point>& outline) {
  std::vector<cv::Point> hull;
  cv::convexHull(outline, hull);
  cv::approxPolyDP(hull, hull, 1.5, true);
  std::vector<cv::Point2f> corners(hull.begin(), hull.end());
  while (corners.size() > 4) {
    const auto at = [&](size_t index) -> cv::Point2f& { return corners[index % corners.size()]; };
    double leastArea = HUGE_VAL;
    std::pair<size_t, cv::Point2f> best;
    for (size_t i = 0; i < corners.size(); ++i) {
      const cv::Point2f before = at(i + 1) - at(i);
      const cv::Point2f side = at(i + 2) - at(i + 1);
      const cv::Point2f after = at(i + 3) - at(i + 2);
      if (before.cross(after) <= 0) continue;
      const cv::Point2f extension = before * (side.cross(after) / before.cross(after));
      if (const double area = std::abs(extension.cross(side)); area < leastArea) {
        leastArea = area;
        best = {i + 1, at(i + 1) + extension};
      }
    }
    if (leastArea == HUGE_VAL) return {};
    at(best.first) = best.second;
    corners.erase(corners.begin() + static_cast<std::ptrdiff_t>((best.first + 1) % corners.size()));
  }
  if (corners.size() < 4 || cv::contourArea(outline) < 0.85 * cv::contourArea(corners)) return {};
  std::ranges::rotate(corners, std::ranges::min_element(corners, {}, [](cv::Point2f corner) {
                        return corner.x + corner.y;
                      }));
  return Corners{corners[0], corners[1], corners[2], corners[3]};
}

std::optional<Corners> outlineIn(const cv::Mat1b& small, const cv::Mat1b& maybePaper,
                                 int mostFrameSides) {
  cv::Mat1b bright;
  cv::morphologyEx(maybePaper, bright, cv::MORPH_OPEN, cv::Mat1b::ones(7, 7));
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(bright, outlines, cv::RETR_EXTERNAL, cv::CHAIN_APPROX_SIMPLE);
  const auto areaOf = [](const std::vector<cv::Point>& outline) {
    return cv::contourArea(outline);
  };
  std::ranges::sort(outlines, std::greater(), areaOf);
  const double share =
      outlines.empty() ? 0 : areaOf(outlines[0]) / static_cast<double>(small.total());
  // A second bright area may be a second sheet.
  if (share < 0.12 || share > 0.95 ||
      (outlines.size() > 1 && areaOf(outlines[1]) > areaOf(outlines[0]) / 3))
    return {};
  const std::optional<Corners> corners = cornersOf(outlines[0]);
  if (!corners) return {};
  std::map<Side, int> sides;
  for (size_t i = 0; i < 4; ++i) ++sides[judgeSide(small, (*corners)[i], (*corners)[(i + 1) % 4])];
  // A shaded panel on a worksheet has light all round it.
  return sides[Side::kVague] == 0 && sides[Side::kFrame] <= mostFrameSides &&
                 sides[Side::kOnDark] >= 2
             ? corners
             : std::nullopt;
}

/// The area around the middle that no edge crosses, however its light changes.
cv::Mat1b calmMiddle(const cv::Mat1b& small, int steepest) {
  cv::Mat1b slope;
  cv::morphologyEx(small, slope, cv::MORPH_GRADIENT, cv::Mat1b::ones(3, 3));
  cv::Mat1b calm = slope < steepest;
  cv::morphologyEx(calm, calm, cv::MORPH_OPEN, cv::Mat1b::ones(9, 9));
  cv::floodFill(calm, cv::Point(small.size()) / 2, 1);
  cv::dilate(calm == 1, calm, cv::Mat1b::ones(3, 3));
  return calm;
}

/// Scaled down to `pixels`, unless it is near that already.
Sheet shrunk(const Sheet& sheet, double pixels) {
  const cv::Mat1b& grey = sheet.grey;
  const double scale = std::sqrt(pixels / static_cast<double>(grey.total()));
  if (scale > 0.83) return sheet;
  Sheet smaller;
  cv::resize(grey, smaller.grey,
             {std::max(1, cvRound(grey.cols * scale)), std::max(1, cvRound(grey.rows * scale))}, 0,
             0, cv::INTER_AREA);
  smaller.toOriginal =
      sheet.toOriginal * cv::Matx33d::diag({static_cast<double>(grey.cols) / smaller.grey.cols,
                                            static_cast<double>(grey.rows) / smaller.grey.rows, 1});
  return smaller;
}

Sheet unwarped(const Sheet& photo, const Corners& corners) {
  const auto length = [&](int from, int to) {
    return static_cast<float>(cv::norm(corners.at(from) - corners.at(to)));
  };
  const float width = std::max(length(0, 1), length(3, 2));
  const float height = std::max(length(0, 3), length(1, 2));
  const cv::Matx33d toPhoto = cv::getPerspectiveTransform(
      Corners{{{0, 0}, {width, 0}, {width, height}, {0, height}}}, corners);
  Sheet flat{{}, photo.toOriginal * toPhoto};
  cv::warpPerspective(photo.grey, flat.grey, toPhoto, {cvRound(width), cvRound(height)},
                      cv::INTER_CUBIC | cv::WARP_INVERSE_MAP, cv::BORDER_REPLICATE);
  return flat;
}

}  // namespace

std::optional<Corners> findSheet(const cv::Mat1b& grey) {
  const double scale = kSmallSide / std::max(grey.cols, grey.rows);
  if (scale > 1 || std::min(grey.cols, grey.rows) * scale < 100) return {};
  cv::Mat1b small;
  cv::resize(grey, small, {}, scale, scale, cv::INTER_AREA);
  // Closing takes the writing away, and with it any printed frame.
  cv::morphologyEx(small, small, cv::MORPH_CLOSE, cv::Mat1b::ones(7, 7));
  cv::Mat1b unused;
  const double otsu = cv::threshold(small, unused, 0, 255, cv::THRESH_OTSU);
  // The most generous first, so that a shaded corner of the sheet is kept.
  const std::array guesses{cv::Mat1b(small > 0.7 * otsu), calmMiddle(small, 14),
                           calmMiddle(small, 8), cv::Mat1b(small > otsu)};
  for (const int mostFrameSides : {0, 1}) {
    for (const cv::Mat1b& maybePaper : guesses) {
      if (std::optional<Corners> corners = outlineIn(small, maybePaper, mostFrameSides)) {
        for (cv::Point2f& corner : *corners) corner = (corner + cv::Point2f(0.5F, 0.5F)) / scale;
        return corners;
      }
    }
  }
  return {};
}

Sheet sheetIn(const cv::Mat1b& image) {
  Sheet whole = shrunk({image}, kA4Pixels);
  std::optional<Corners> corners = findSheet(whole.grey);
  if (!corners) return whole;
  // The sheet is only part of the photo, so it is cut from a finer copy.
  const Sheet photo = shrunk(
      {image}, kA4Pixels * static_cast<double>(whole.grey.total()) / cv::contourArea(*corners));
  cv::perspectiveTransform(*corners, *corners, photo.toOriginal.inv() * whole.toOriginal);
  return unwarped(photo, *corners);
}

cv::Mat1b turned(const cv::Mat1b& image, int quarterTurns) {
  if (quarterTurns == 0) return image;
  cv::Mat1b result;
  cv::rotate(image, result, cv::ROTATE_90_CLOCKWISE + quarterTurns - 1);
  return result;
}

Sheet turned(const Sheet& sheet, int quarterTurns) {
  Sheet result{turned(sheet.grey, quarterTurns), sheet.toOriginal};
  for (int turn = 0; turn < quarterTurns; ++turn) {
    const double rows = turn % 2 == 0 ? sheet.grey.rows : sheet.grey.cols;
    result.toOriginal = result.toOriginal * cv::Matx33d(0, 1, 0, -1, 0, rows, 0, 0, 1);
  }
  return result;
}

}  // namespace penmark::imaging
