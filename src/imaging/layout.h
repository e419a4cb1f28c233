#pragma once

#include <span>
#include <vector>

#include <opencv2/core/types.hpp>

/// Groups pieces of writing into lines by their boxes alone, in any unit.
namespace penmark::imaging {

/// A connected component, a pen stroke or a word.
struct Piece {
  cv::Rect2f box;
  /// The height at which its ink balances.
  float middle = 0;
};

/// Indices of pieces, from left to right.
using Group = std::vector<int>;

/// The box with a margin, within an image of `size`.
inline cv::Rect padded(const cv::Rect& box, int margin, cv::Size size) {
  return (box + cv::Size(2 * margin, 2 * margin) - cv::Point(margin, margin)) & cv::Rect({}, size);
}

Group leftToRight(std::span<const Piece> pieces);

cv::Rect2f boxAround(std::span<const Piece> pieces, const Group& group);

/// The median height of the group's pieces, weighted so that dots and dashes hardly count.
float typicalHeight(std::span<const Piece> pieces, const Group& group);
float typicalHeight(std::span<const Piece> pieces);

/// Lines from top to bottom. Dots, bars and commas join the nearest letter's line, in whatever
/// order they were made. Pieces under `leastHeight` that are near no letter are left out.
std::vector<Group> groupIntoLines(std::span<const Piece> pieces, Group members, float leastHeight);

/// Lines from top to bottom, from pieces that are whole words. Those of `loose` that are a word's
/// dot or punctuation, or a letter in line with it, are moved into its line.
std::vector<Group> groupWordsIntoLines(std::span<const Piece> pieces, const Group& words,
                                       Group& loose);

/// Cuts a line wherever a gap is wider than `widestGap`.
std::vector<Group> splitAtGaps(std::span<const Piece> pieces, const Group& line, float widestGap);

}  // namespace penmark::imaging
