#pragma once

#include <optional>

#include "imaging/line_image.h"
#include "ink/stroke.h"
#include "lexicon/ctc.h"
#include "reading/lookalikes.h"
#include "reading/page.h"

namespace penmark::reading {

/// A stroke, a connected component, or a whole word that the detector found.
struct Part {
  cv::Rect2f box;
  std::optional<Kind> detected = {};
};

/// Writing that is read in one sweep: a word, or words that stand close together in a line.
struct Phrase {
  /// Its `left` and `pixelsPerColumn` are in the units of `parts`.
  imaging::LineImage image;
  /// From left to right.
  std::vector<Part> parts;
  /// Its line's place in reading order.
  size_t line = 0;
  /// True if it is known to hold one word.
  bool oneWord = false;
  /// The probability at which a space counts. It is low, because pupils crowd words on paper.
  float leastSpace = 0.3F;
  /// In the order in which they were made. Empty for a picture.
  ink::Ink strokes = {};

  Kind kind() const;
};

struct WordFrames {
  /// Empty if no ink lies under the letters.
  cv::Rect2f box;
  Kind kind;
  lexicon::Frames frames;
  /// The columns of the phrase's image that those cover.
  cv::Mat1b ink = {};
  /// Empty for a picture, and for a word that is joined to its neighbour.
  ink::Ink strokes = {};
  /// True if the input was this word alone.
  bool lone = false;
  /// Towards the other letters of its page.
  Leaning leaning = {};
};

/// Divides a phrase into words where the reader sees spaces. It takes less to part two detected
/// words, and more to split one.
std::vector<WordFrames> divideIntoWords(const Phrase& phrase, const lexicon::Frames& frames);

/// Divides it at the spaces of a known text, given as its forced alignment.
std::vector<WordFrames> divideAtSpaces(const Phrase& phrase, const lexicon::Frames& frames,
                                       const std::vector<lexicon::Span>& aligned);

/// The columns of `ink` that part the letters, with its two ends: one more than there are letters.
std::vector<int> cutsBetween(const std::vector<lexicon::Span>& letters, const cv::Mat1b& ink);

inline constexpr size_t kMostViews = 4;
/// A LineImage's ink at the size that suits `text`, its first reading, and then in a few shapes
/// near that, whose errors partly cancel.
std::vector<Phrase> otherViews(const cv::Mat1b& ink, std::string_view text, size_t count);

}  // namespace penmark::reading
