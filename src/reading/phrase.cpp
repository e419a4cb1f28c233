#include "reading/phrase.h"

#include <algorithm>

#include "lexicon/ctc.h"
#include "nets/reader_shape.h"

namespace penmark::reading {
namespace {

/// Where one word gives way to the next.
struct Cut {
  int frame;
  /// The middles of the letters on each side.
  float before, after;
  float x;
};

/// The middle of the widest gap between pieces from `from` to `to`, or halfway if they all touch.
float widestGap(const std::vector<cv::Rect2f>& pieces, float from, float to) {
  float place = (from + to) / 2;
  float widest = 0;
  float right = -HUGE_VALF;
  for (const cv::Rect2f& piece : pieces) {
    const float start = std::max(right, from);
    const float width = std::min(piece.x, to) - start;
    if (width > widest) std::tie(widest, place) = std::pair{width, start + width / 2};
    right = std::max(right, piece.br().x);
  }
  return place;
}

std::vector<Cut> findCuts(const Phrase& phrase, const lexicon::Frames& frames) {
  std::vector<lexicon::Span> letters = lexicon::bestPath(frames);
  std::erase_if(letters, [](const lexicon::Span& span) { return span.letter == ' '; });
  const auto middleOf = [&](const lexicon::Span& span) {
    return static_cast<float>(phrase.image.sourceX((span.first + span.end) * nets::kColumnsPerFrame / 2.0));
  };
  const auto spaces = frames.probabilities.col(frames.columnOf(' '));
  std::vector<Cut> cuts;
  for (size_t i = 1; i < letters.size(); ++i) {
    const lexicon::Span& before = letters[i - 1];
    const lexicon::Span& after = letters[i];
    const float noSpace = (1 - spaces.segment(before.end, after.first - before.end)).prod();
    const bool crossing = (before.letter == nets::kCrossedOut) != (after.letter == nets::kCrossedOut);
    if (noSpace > (crossing ? 0.9F : 0.5F)) continue;
    cuts.push_back({(before.end + after.first) / 2, middleOf(before), middleOf(after),
                    widestGap(phrase.pieces, middleOf(before), middleOf(after))});
  }
  return cuts;
}

/// A piece goes whole to the word that holds its middle, unless it runs through letters of both.
cv::Rect2f shareOf(cv::Rect2f piece, const Cut& start, const Cut& end) {
  const auto bridges = [&](const Cut& cut) { return piece.x < cut.before && piece.br().x > cut.after; };
  const float left = bridges(start) ? start.x : piece.x;
  const float right = bridges(end) ? end.x : piece.br().x;
  const float middle = (left + right) / 2;
  if (middle < start.x || middle >= end.x) return {};
  return {left, piece.y, right - left, piece.height};
}

}  // namespace

std::vector<WordFrames> divideIntoWords(const Phrase& phrase, const lexicon::Frames& frames) {
  std::vector<Cut> cuts = phrase.oneWord ? std::vector<Cut>() : findCuts(phrase, frames);
  cuts.push_back({frames.count(), HUGE_VALF, HUGE_VALF, HUGE_VALF});
  Cut start{0, -HUGE_VALF, -HUGE_VALF, -HUGE_VALF};
  std::vector<WordFrames> words;
  for (const Cut& end : cuts) {
    cv::Rect2f box;
    for (const cv::Rect2f& piece : phrase.pieces) box |= shareOf(piece, start, end);
    // Letters without ink of their own are a neighbour's, or were seen in a ruled line.
    if (!box.empty()) words.push_back({box, frames.slice(start.frame, end.frame)});
    start = end;
  }
  return words;
}

}  // namespace penmark::reading
