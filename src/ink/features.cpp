#include "ink/features.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <tuple>
#include <utility>

namespace penmark::ink {
namespace {

/// Longer ink takes longer steps, so that a scribble costs no more than a word.
constexpr float kMostSteps = 800;
constexpr size_t kStretchSteps = 3;
constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;

float lengthOf(const Stroke& stroke) {
  float length = 0;
  for (size_t i = 1; i < stroke.size(); ++i) length += gapBetween(stroke[i - 1], stroke[i]);
  return length;
}

/// A dot, or a bar that is nearly straight and level.
bool isAddedShape(const Stroke& stroke, float letterHeight) {
  const cv::Rect2f box = bounds(stroke);
  return std::max(box.width, box.height) < 0.4F * letterHeight ||
         (box.height < 0.45F * box.width && box.height < 0.7F * letterHeight &&
          lengthOf(stroke) < 1.3F * box.width);
}

/// A loop comes back to where it was, around some paper. A retraced stem encloses none.
int loopsIn(const Stroke& path, float step) {
  int loops = 0;
  for (size_t first = 0, last = 0; last < path.size(); ++last) {
    double area = 0;
    for (size_t start = last; start-- > first;) {
      const cv::Point2f end(path[last].x, path[last].y);
      area += (cv::Point2f(path[start].x, path[start].y) - end)
                  .cross(cv::Point2f(path[start + 1].x, path[start + 1].y) - end) /
              2;
      if (gapBetween(path[start], path[last]) > step || std::abs(area) < 3 * step * step) continue;
      ++loops;
      first = last;
    }
  }
  return loops;
}

void describe(Segment& segment, const std::vector<const Stroke*>& paths, float step,
              const Band& band, float letterHeight) {
  for (const Stroke* path : paths) {
    float heading = 0;
    for (size_t i = 1; i < path->size(); ++i) {
      const auto& [from, to] = std::tie((*path)[i - 1], (*path)[i]);
      const float before = std::exchange(heading, std::atan2(from.y - to.y, to.x - from.x));
      segment.chainCode.push_back((std::lround(heading / kFullTurn * kDirections) + kDirections) %
                                  kDirections);
      segment.turns.push_back(i == 1 ? 0 : std::remainder(heading - before, kFullTurn));
      segment.heights.push_back((band.centre - to.y) / letterHeight);
    }
    segment.loops += loopsIn(*path, step);
  }
}

/// For each of the main strokes, the first of those that it is connected to.
std::vector<size_t> connect(const Ink& paths, const std::vector<size_t>& mains, float reach) {
  std::vector<size_t> roots = mains;
  for (size_t one = 0; one < mains.size(); ++one) {
    for (size_t other = 0; other < one; ++other) {
      if (roots[one] == roots[other] || !touches(paths[mains[one]], paths[mains[other]], reach))
        continue;
      const auto [kept, lost] = std::minmax({roots[one], roots[other]});
      std::ranges::replace(roots, lost, kept);
    }
  }
  return roots;
}

}  // namespace

std::vector<Segment> segmentsOf(const Ink& word) {
  Ink strokes = word;
  std::erase(strokes, Stroke());
  const Band band = bandOf(strokes);
  float length = 0;
  for (const Stroke& stroke : strokes) length += lengthOf(stroke);
  const float step = std::max({band.spread / 2, length / kMostSteps, 1e-6F});
  const float letterHeight = 6 * step;

  Ink paths;
  std::vector<size_t> mains;
  std::vector<size_t> added;
  for (const Stroke& stroke : strokes) {
    (isAddedShape(stroke, letterHeight) ? added : mains).push_back(paths.size());
    paths.push_back(inSteps(stroke, step));
  }
  if (mains.empty()) std::swap(mains, added);

  const std::vector<size_t> roots = connect(paths, mains, step / 2);
  std::vector<Segment> segments;
  for (size_t first = 0; first < mains.size(); ++first) {
    if (roots[first] != mains[first]) continue;
    Segment& segment = segments.emplace_back();
    std::vector<const Stroke*> own;
    for (size_t index = first; index < mains.size(); ++index) {
      if (roots[index] != roots[first]) continue;
      segment.main.push_back(strokes[mains[index]]);
      own.push_back(&paths[mains[index]]);
    }
    describe(segment, own, step, band, letterHeight);
  }
  std::ranges::stable_sort(segments, {},
                           [](const Segment& segment) { return bounds(segment.main).x; });
  for (const size_t index : added) {
    const cv::Rect2f mark = bounds(strokes[index]);
    std::ranges::min_element(segments, {}, [&](const Segment& segment) {
      const cv::Rect2f box = bounds(segment.main);
      return std::abs(mark.x + mark.width / 2 - box.x - box.width / 2) - box.width / 2;
    })->added.push_back(strokes[index]);
  }
  return segments;
}

std::array<float, kDirections> histogramOf(std::span<const uint8_t> chainCode) {
  std::array<float, kDirections> shares{};
  for (const uint8_t direction : chainCode)
    shares.at(direction) += 1 / static_cast<float>(chainCode.size());
  return shares;
}

Features featuresOf(const Ink& word) {
  const std::vector<Segment> segments = segmentsOf(word);
  Eigen::Index rows = 0;
  for (const Segment& segment : segments)
    rows += static_cast<Eigen::Index>((segment.chainCode.size() + 1) / 2);
  Features features = Features::Zero(rows, Features::ColsAtCompileTime);
  rows = 0;
  for (const Segment& segment : segments) {
    const size_t steps = segment.chainCode.size();
    // Counts weigh less in a long segment, where they say little about any one stretch.
    const float perLetter = std::min(0.15F, 4 / static_cast<float>(steps));
    for (size_t first = 0; first < steps; first += 2) {
      auto row = features.row(rows++);
      const size_t count = std::min(kStretchSteps, steps - first);
      const auto shares = histogramOf(std::span(segment.chainCode).subspan(first, count));
      // Blurred, so that neighbouring directions are nearer than opposite ones.
      for (int way = 0; way < kDirections; ++way)
        row[way] =
            0.7F * shares.at(way) + 0.45F * (shares.at((way + 1) % kDirections) +
                                             shares.at((way + kDirections - 1) % kDirections));
      for (const float turn : std::span(segment.turns).subspan(first, count))
        row[kDirections + (turn > 0 ? 0 : 1)] += 0.1F * std::abs(turn);
      row.tail<3>() << 0.8F * segment.heights[first], perLetter * static_cast<float>(segment.loops),
          perLetter * static_cast<float>(segment.added.size());
    }
  }
  return features;
}

float distanceBetween(const Features& one, const Features& other) {
  if (one.rows() == 0 || other.rows() == 0) return HUGE_VALF;
  // A little for each step that stretches one side, so that a short word does not fit a long one.
  constexpr float kStretching = 0.15F;
  std::vector<float> costs(other.rows() + 1, HUGE_VALF);
  for (Eigen::Index row = 0; row < one.rows(); ++row) {
    float diagonal = row == 0 ? 0 : HUGE_VALF;
    for (Eigen::Index column = 0; column < other.rows(); ++column) {
      const float distance = (one.row(row) - other.row(column)).norm();
      const float best =
          std::min(diagonal + distance, std::min(costs[column], costs[column + 1]) + kStretching);
      diagonal = std::exchange(costs[column + 1], best + distance);
    }
  }
  return costs.back() / static_cast<float>(one.rows() + other.rows());
}

}  // namespace penmark::ink
