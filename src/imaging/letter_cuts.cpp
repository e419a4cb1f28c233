#include "imaging/letter_cuts.h"

#include <algorithm>
#include <map>
#include <numeric>

#include <opencv2/imgproc.hpp>

#include "imaging/levels.h"
#include "imaging/rules.h"

namespace penmark::imaging {
namespace {

/// Lengths are in a LineImage's pixels.
constexpr int kInkLevel = 80;
constexpr int kNarrowestPiece = 3;
constexpr int kWidestPiece = 9;
constexpr int kWidestLetter = 38;
constexpr int kMostPiecesInALetter = 6;

using CutLine = std::array<cv::Point, 2>;

/// Where the contour dips further into the ink than on both sides. `depths` grow into the ink.
std::vector<int> notchesIn(const std::vector<int>& depths) {
  std::vector<int> notches;
  const int count = static_cast<int>(depths.size());
  for (int first = 1, end = 1; first < count; first = end) {
    while (end < count && depths[end] == depths[first]) ++end;
    const auto falls = [&](int from, int step) {
      for (int x = from; x >= 0 && x < count && depths[x] <= depths[first]; x += step) {
        if (depths[x] <= depths[first] - 2) return true;
      }
      return false;
    };
    if (depths[first - 1] < depths[first] && falls(first - 1, -1) && falls(end, 1))
      notches.push_back((first + end - 1) / 2);
  }
  return notches;
}

int columnOf(const CutLine& cut) {
  return (cut[0].x + cut[1].x + 1) / 2;
}

/// For one component, from left to right.
std::vector<CutLine> cutsThrough(const cv::Mat1b& mask) {
  std::vector<int> tops(mask.cols);
  std::vector<int> rises(mask.cols);
  for (int x = 0; x < mask.cols; ++x) {
    const cv::Rect inked = cv::boundingRect(mask.col(x).clone());
    std::tie(tops[x], rises[x]) = std::pair{inked.y, mask.rows - inked.br().y};
  }
  const auto line = [&](int top, int bottom) {
    return CutLine{{{top, tops[top]}, {bottom, mask.rows - 1 - rises[bottom]}}};
  };
  std::vector<CutLine> wanted;
  const std::vector<int> hills = notchesIn(rises);
  for (const int valley : notchesIn(tops)) {
    wanted.push_back(line(valley, valley));
    for (const int hill : hills) {
      if (std::abs(hill - valley) <= 6) wanted.push_back(line(valley, hill));
    }
  }
  for (const int hill : hills) wanted.push_back(line(hill, hill));
  std::ranges::stable_sort(wanted, {},
                           [](const CutLine& cut) { return cv::norm(cut[1] - cut[0]); });

  std::map<int, CutLine> kept{{0, {}}, {mask.cols, {}}};
  for (const CutLine& cut : wanted) {
    if (kept.lower_bound(columnOf(cut) - kNarrowestPiece + 1)->first >=
        columnOf(cut) + kNarrowestPiece)
      kept[columnOf(cut)] = cut;
  }
  // Letters that lean on each other leave no notch.
  std::vector<CutLine> cuts;
  for (auto left = kept.begin(); left->first != mask.cols;) {
    const int right = std::next(left)->first;
    if (right - left->first > kWidestPiece) {
      const int x = valleyIn(mask, {left->first + kNarrowestPiece, right - kNarrowestPiece + 1});
      kept[x] = line(x, x);
    } else if ((++left)->first != mask.cols) {
      cuts.push_back(left->second);
    }
  }
  return cuts;
}

bool isRightOf(const CutLine& cut, cv::Point pixel) {
  const double share =
      std::clamp(1.0 * (pixel.y - cut[0].y) / std::max(1, cut[1].y - cut[0].y), 0.0, 1.0);
  return pixel.x >= std::lerp(cut[0].x, cut[1].x, share);
}

using Pixels = std::vector<cv::Point>;

double meanColumn(const Pixels& pixels) {
  return std::accumulate(pixels.begin(), pixels.end(), 0.0,
                         [](double sum, cv::Point pixel) { return sum + pixel.x; }) /
         static_cast<double>(pixels.size());
}

void joinCrumbs(std::vector<Pixels>& pieces) {
  const auto isCrumb = [](const Pixels& piece) {
    return piece.size() < 12 && cv::boundingRect(piece).height < 6;
  };
  std::erase(pieces, Pixels());
  for (Pixels& crumb : pieces) {
    if (!isCrumb(crumb)) continue;
    const double x = meanColumn(crumb);
    const auto away = [&](const Pixels& other) {
      return other.empty() || isCrumb(other) ? HUGE_VAL : std::abs(meanColumn(other) - x);
    };
    Pixels& nearest = *std::ranges::min_element(pieces, {}, away);
    if (away(nearest) > 1 + cv::boundingRect(nearest).width / 2.0) continue;
    nearest.insert(nearest.end(), crumb.begin(), crumb.end());
    crumb.clear();
  }
  std::erase(pieces, Pixels());
}

Group groupOf(cv::Range run) {
  Group group(run.size());
  std::iota(group.begin(), group.end(), run.start);
  return group;
}

}  // namespace

CutInk cutIntoPieces(const cv::Mat1b& ink) {
  const Components whole = findComponents(
      RuleFinder(ink).withoutRules(ink > kInkLevel, {std::max(28, ink.cols * 3 / 4), ink.rows}), 2);
  CutInk cut{ink, {cv::Mat1i::zeros(ink.size()), {}}};
  std::vector<Pixels> pieces;
  for (int index = 0; index < std::ssize(whole.pieces); ++index) {
    const cv::Rect box = whole.pieces[index].box;
    const cv::Mat1b mask = imaging::maskOf(whole, {index}, box);
    const std::vector<CutLine> cuts = cutsThrough(mask);
    const size_t first = pieces.size();
    pieces.resize(first + cuts.size() + 1);
    for (const cv::Point& pixel : pixelsIn(mask))
      pieces[first + std::ranges::count_if(
                         cuts, [&](const CutLine& line) { return isRightOf(line, pixel); })]
          .push_back(pixel + box.tl());
    for (const CutLine& line : cuts) cut.cuts.push_back({line[0] + box.tl(), line[1] + box.tl()});
  }
  joinCrumbs(pieces);
  std::ranges::stable_sort(pieces, {}, meanColumn);
  for (const Pixels& pixels : pieces) {
    cut.pieces.pieces.push_back({cv::boundingRect(pixels)});
    for (const cv::Point& pixel : pixels)
      cut.pieces.labels(pixel) = static_cast<int>(cut.pieces.pieces.size());
  }
  return cut;
}

std::vector<cv::Range> CutInk::runs() const {
  std::vector<cv::Range> all;
  const int count = static_cast<int>(pieces.pieces.size());
  for (int first = 0; first < count; ++first) {
    cv::Rect2f box;
    for (int end = first + 1; end <= std::min(count, first + kMostPiecesInALetter); ++end) {
      const cv::Rect2f& next = pieces.pieces[end - 1].box;
      if (end > first + 1 && ((box | next).width > kWidestLetter || next.x - box.br().x > 4)) break;
      box |= next;
      all.emplace_back(first, end);
    }
  }
  return all;
}

cv::Mat1b CutInk::maskOf(cv::Range run) const {
  return imaging::maskOf(pieces, groupOf(run), {{}, ink.size()});
}

cv::Mat1b CutInk::inkOf(cv::Range run) const {
  const cv::Rect area = padded(boxAround(pieces.pieces, groupOf(run)), 1, ink.size());
  const cv::Mat1b own = imaging::maskOf(pieces, groupOf(run), area);
  // With the strokes' pale edges, which the mask leaves out.
  cv::Mat1b near;
  cv::dilate(own, near, cv::Mat1b::ones(3, 3));
  return ink(area) & (own | (near & (ink(area) <= kInkLevel)));
}

cv::Mat1b centredLetter(const cv::Mat1b& ink, int side) {
  constexpr double kMostEnlarging = 2.2;
  const cv::Rect box = cv::boundingRect(ink > kInkLevel);
  const double scale = std::min(0.72 * side / std::max({box.width, box.height, 1}), kMostEnlarging);
  const cv::Point2d shift = cv::Point2d(side - 1, side - 1) / 2 -
                            scale * cv::Point2d(box.tl() + box.br() - cv::Point(1, 1)) / 2;
  cv::Mat1b letter;
  cv::warpAffine(ink, letter, cv::Matx23d(scale, 0, shift.x, 0, scale, shift.y), {side, side});
  return letter;
}

}  // namespace penmark::imaging
