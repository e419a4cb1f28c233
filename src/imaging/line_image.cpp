#include "imaging/line_image.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include <opencv2/imgproc.hpp>

#include "imaging/levels.h"

namespace penmark::imaging {
namespace {

constexpr int kMostWorkingRows = 160;
constexpr float kMostColumns = 30000;
constexpr int kFaintestInk = 14;
/// In output pixels: the ink's mean distance from its centre line, and the step between strokes.
constexpr float kSpread = 4.5F;
constexpr float kStrokePitch = 9.5F;
constexpr float kMarginColumns = 6;

struct Contrast {
  cv::Mat1b ink;
  /// The ink less its long level runs.
  cv::Mat1b strokes;
};

Contrast stretchContrast(const cv::Mat1b& grey) {
  const cv::Mat1b dark = darkness(grey, std::max(15, grey.rows * 2 / 3));
  const Histogram levels(dark);
  const int paper = levels.quantile(0.4);
  cv::Mat1b strokes;
  cv::morphologyEx(dark, strokes, cv::MORPH_TOPHAT, cv::Mat1b::ones(1, std::max(25, grey.rows) | 1),
                   {-1, -1}, 1, cv::BORDER_CONSTANT, cv::Scalar(0));
  const int pen = Histogram(strokes).quantile(0.75, otsuLevel(strokes) + 1);
  if (pen - paper < kFaintestInk) return {};
  const double floor = paper + 0.04 * pen;
  const double gain = 255 / (pen - floor);
  Contrast result;
  dark.convertTo(result.ink, CV_8U, gain, -floor * gain);
  strokes.convertTo(result.strokes, CV_8U, gain, -floor * gain);
  return result;
}

/// A pixel on the side of a stroke.
struct Edge {
  int x;
  float y;
  float across;
  float down;

  float weight() const { return std::abs(across); }
};

std::vector<Edge> uprightEdges(const cv::Mat1b& strokes) {
  constexpr int kWeakest = 200;
  cv::Mat1s across;
  cv::Mat1s down;
  cv::spatialGradient(strokes, across, down);
  std::vector<Edge> edges;
  for (int y = 0; y < strokes.rows; ++y) {
    for (int x = 0; x < strokes.cols; ++x) {
      if (std::abs(across(y, x)) < kWeakest) continue;
      // Scaled so that a whole step from paper to ink sums to 1.
      edges.push_back({x, static_cast<float>(y), static_cast<float>(across(y, x)) / 2040,
                       static_cast<float>(down(y, x)) / 2040});
    }
  }
  return edges;
}

/// How many rows the edges fill in effect, when seen along a slope.
float thicknessAlong(float slope, const std::vector<Edge>& edges, cv::Size size) {
  const float fall = slope * static_cast<float>(size.width);
  cv::Mat1f rows = cv::Mat1f::zeros(1, size.height + cvCeil(std::abs(fall)) + 8);
  for (const Edge& edge : edges) {
    const float y = 3 + std::max(fall, 0.F) + edge.y - slope * static_cast<float>(edge.x);
    const int row = static_cast<int>(y);
    const float lower = edge.weight() * (y - static_cast<float>(row));
    rows(row) += edge.weight() - lower;
    rows(row + 1) += lower;
  }
  cv::GaussianBlur(rows, rows, {0, 1}, 1.2);
  return static_cast<float>(std::pow(cv::sum(rows)[0], 2) / rows.dot(rows));
}

/// The slope to take out of writing that plainly runs up or down hill, and otherwise 0.
float excessSlope(const std::vector<Edge>& edges, cv::Size size) {
  constexpr float kStep = 0.035F;
  constexpr float kSteepest = 0.4F;
  // The reader is used to so much, and the measure is no finer.
  constexpr float kHarmless = 0.07F;
  const float level = thicknessAlong(0, edges, size);
  float slope = 0;
  float thinnest = level;
  for (const float step : {kStep, -kStep}) {
    while (std::abs(slope + step) < kSteepest) {
      const float thickness = thicknessAlong(slope + step, edges, size);
      if (thickness >= thinnest) break;
      std::tie(slope, thinnest) = std::pair{slope + step, thickness};
    }
  }
  // In a short word, a tail at one end and a tall letter at the other look like a slope.
  const auto [first, last] = std::ranges::minmax(edges, {}, &Edge::x);
  const float shortness = thinnest / static_cast<float>(last.x - first.x + 1);
  if (std::log(level / thinnest) < 0.04F + shortness * shortness) return 0;
  return slope - std::clamp(slope, -kHarmless, kHarmless);
}

struct Band {
  cv::Mat1f centre;
  float spread = 0;
  /// How many strokes cross the busiest row.
  float strokes = 0;
};

/// Follows the middle of the writing. Each pass drops edges far from it: other lines' tails.
Band findBand(const std::vector<Edge>& edges, cv::Size size) {
  Band band{cv::Mat1f(1, size.width, static_cast<float>(size.height) / 2),
            static_cast<float>(size.height) / 6};
  for (int pass = 0; pass < 3; ++pass) {
    const float limit = 4.2F * band.spread + 2;
    const auto distance = [&](const Edge& edge) { return std::abs(edge.y - band.centre(edge.x)); };
    cv::Mat1f weights = cv::Mat1f::zeros(1, size.width);
    cv::Mat1f heights = cv::Mat1f::zeros(1, size.width);
    for (const Edge& edge : edges) {
      if (distance(edge) > limit) continue;
      weights(edge.x) += edge.weight();
      heights(edge.x) += edge.weight() * edge.y;
    }
    const double totalWeight = cv::sum(weights)[0];
    if (totalWeight == 0) break;
    const double overall = cv::sum(heights)[0] / totalWeight;
    const cv::Size window(static_cast<int>(22 * band.spread) | 1, 1);
    for (const cv::Mat1f& sums : {weights, heights}) {
      for (int blur = 0; blur < 2; ++blur)
        cv::blur(sums, sums, window, {-1, -1}, cv::BORDER_CONSTANT);
    }
    // Where there is little ink, the centre leans on that of the whole line.
    const double lean = 0.1 * totalWeight / size.width;
    band.centre = (heights + lean * overall) / (weights + lean);
    double deviation = 0;
    for (const Edge& edge : edges) {
      if (distance(edge) <= limit) deviation += edge.weight() * distance(edge);
    }
    band.spread = std::max(1.F, static_cast<float>(deviation / totalWeight));
  }
  return band;
}

/// Moves the band towards the rows that most strokes cross, so that long tails do not shrink the
/// small letters.
void favourSmallLetters(Band& band, const std::vector<Edge>& edges) {
  constexpr int kBinsPerSpread = 4;
  constexpr int kMiddle = 5 * kBinsPerSpread;
  const float binHeight = band.spread / kBinsPerSpread;
  cv::Mat1f crossings = cv::Mat1f::zeros(1, 2 * kMiddle + 1);
  for (const Edge& edge : edges) {
    const int bin = kMiddle + cvRound((edge.y - band.centre(edge.x)) / binHeight);
    if (bin >= 0 && bin < crossings.cols) crossings(bin) += edge.weight();
  }
  cv::GaussianBlur(crossings, crossings, {0, 1}, std::max(1.2F, 0.8F / binHeight));
  band.strokes = *std::ranges::max_element(crossings) / binHeight / 2;
  cv::Mat1f busy;
  cv::pow(crossings, 2.5, busy);
  const cv::Moments moments = cv::moments(busy);
  if (moments.m00 <= 0) return;
  const double smallHeight = moments.m00 * moments.m00 / busy.dot(busy) * binHeight;
  band.centre += 0.5 * (moments.m10 / moments.m00 - kMiddle) * binHeight;
  band.spread = static_cast<float>(std::pow(band.spread, 0.35) * std::pow(smallHeight / 4, 0.65));
}

struct Shape {
  float slant = 0;
  float left = 0;
  float right = 0;
  float stretch = 1;
};

Shape measureShape(std::vector<Edge> edges, const Band& band) {
  const auto height = [&](const Edge& edge) { return edge.y - band.centre(edge.x); };
  std::erase_if(edges, [&](const Edge& edge) { return std::abs(height(edge)) > 5 * band.spread; });
  if (edges.empty()) return {};
  // The damping leaves a lone diagonal, such as that of a 7, much as it is.
  float upright = 3 * band.spread;
  float leaning = 0;
  for (const Edge& edge : edges) {
    upright += edge.across * edge.across;
    leaning += edge.across * edge.down;
  }
  Shape shape{std::clamp(-leaning / upright, -1.F, 1.F)};

  const int reach = static_cast<int>(5 * band.spread) + 1;
  cv::Mat1b inked = cv::Mat1b::zeros(1, band.centre.cols + 2 * reach);
  for (const Edge& edge : edges) {
    inked(reach + static_cast<int>(static_cast<float>(edge.x) - shape.slant * height(edge))) = 1;
  }
  const cv::Rect extent = cv::boundingRect(inked);
  shape.left = static_cast<float>(extent.x - reach);
  shape.right = shape.left + static_cast<float>(extent.width);

  // Cramped writing is widened and sprawling writing narrowed. Gaps between words count little.
  cv::morphologyEx(inked, inked, cv::MORPH_CLOSE,
                   cv::Mat1b::ones(1, static_cast<int>(2 * band.spread) | 1));
  const float pitch =
      (static_cast<float>(cv::countNonZero(inked)) * kSpread / band.spread + kStrokePitch) /
      (band.strokes + 0.5F);
  shape.stretch = std::clamp(kStrokePitch / pitch, 0.5F, 3.F);
  return shape;
}

/// Keeps a dot or a dash from being enlarged to the size of a letter.
float leastSpread(const cv::Mat1b& strokes, const std::vector<Edge>& edges) {
  double outline = 0;
  for (const Edge& edge : edges) outline += std::hypot(edge.across, edge.down);
  return static_cast<float>(0.7 * cv::sum(strokes)[0] / 255 / (outline / 2));
}

cv::Mat1b shrunk(const cv::Mat1b& image, double across, double down) {
  cv::Mat1b result;
  cv::resize(image, result,
             {std::max(1, cvRound(image.cols * std::min(across, 1.0))),
              std::max(1, cvRound(image.rows * std::min(down, 1.0)))},
             0, 0, cv::INTER_AREA);
  return result;
}

}  // namespace

LineImage normaliseLine(const cv::Mat1b& grey, int rows, float wider) {
  if (grey.rows < 3 || grey.cols < 3) return {};
  const double working = static_cast<double>(kMostWorkingRows) / grey.rows;
  const auto [ink, strokes] = stretchContrast(shrunk(grey, working, working));
  if (ink.empty()) return {};
  std::vector<Edge> edges = uprightEdges(strokes);
  if (edges.empty()) return {};
  const float slope = excessSlope(edges, ink.size());
  const auto fallAt = [&](float x) { return slope * (x - static_cast<float>(ink.cols) / 2); };
  for (Edge& edge : edges) edge.y -= fallAt(static_cast<float>(edge.x));
  Band band = findBand(edges, ink.size());
  favourSmallLetters(band, edges);
  band.spread = std::max(band.spread, std::min(leastSpread(strokes, edges), 4 * band.spread));
  const Shape shape = measureShape(edges, band);

  const float columnStep = band.spread / kSpread / shape.stretch / wider;
  // Writing that seems cramped often has small letters between long tails.
  const float rowStep = band.spread / kSpread / std::pow(shape.stretch, 0.3F);
  const float left = shape.left - kMarginColumns * columnStep;
  const int columns = cvCeil((shape.right - left) / columnStep + kMarginColumns);
  if (static_cast<float>(columns) > kMostColumns * wider)
    throw std::runtime_error("A line is too long: the limit is about 2,000 letters. Cut it up.");
  // Averaged down first, because sampling alone would skip thin strokes.
  const cv::Mat1b source = shrunk(ink, 1.3 / columnStep, 1.3 / rowStep);
  const float across = static_cast<float>(source.cols) / static_cast<float>(ink.cols);
  const float down = static_cast<float>(source.rows) / static_cast<float>(ink.rows);

  LineImage line{cv::Mat1b(rows, columns)};
  line.left = static_cast<double>(left) * grey.cols / ink.cols;
  line.pixelsPerColumn = static_cast<double>(columnStep) * grey.cols / ink.cols;
  // In pieces, because cv::remap addresses its images with 16 bits.
  constexpr int kPieceColumns = 4096;
  for (int first = 0; first < columns; first += kPieceColumns) {
    cv::Mat1b piece = line.ink.colRange(first, std::min(columns, first + kPieceColumns));
    const int from =
        std::clamp(cvFloor((left + static_cast<float>(first - rows * 2) * columnStep) * across), 0,
                   source.cols - 1);
    cv::Mat2f places(piece.size());
    for (int row = 0; row < rows; ++row) {
      const float below = (static_cast<float>(row) - static_cast<float>(rows - 1) / 2) * rowStep;
      for (int column = 0; column < piece.cols; ++column) {
        const float x =
            left + static_cast<float>(first + column) * columnStep + shape.slant * below;
        const float y =
            band.centre(std::clamp(static_cast<int>(x), 0, ink.cols - 1)) + fallAt(x) + below;
        places(row, column) = {(x + 0.5F) * across - 0.5F - static_cast<float>(from),
                               (y + 0.5F) * down - 0.5F};
      }
    }
    cv::remap(source.colRange(from, std::min(source.cols, from + 2 * kPieceColumns)), piece, places,
              cv::noArray(), cv::INTER_LINEAR, cv::BORDER_CONSTANT);
  }
  return line;
}

}  // namespace penmark::imaging
