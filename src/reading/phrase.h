#pragma once

#include "imaging/line_image.h"
#include "lexicon/frames.h"
#include "reading/page.h"

namespace penmark::reading {

/// Writing that is read in one sweep: a word, or words that stand close together in a line.
struct Phrase {
  /// Its `left` and `pixelsPerColumn` are in the units of `pieces`.
  imaging::LineImage image;
  /// Its components or strokes, from left to right.
  std::vector<cv::Rect2f> pieces;
  /// Its line's place in reading order.
  size_t line = 0;
  /// True if it is known to hold one word. Otherwise the reader's spaces divide it.
  bool oneWord = false;
  Kind kind = Kind::kHandwritten;
};

struct WordFrames {
  cv::Rect2f box;
  lexicon::Frames frames;
};

/// Divides a phrase, and what the reader saw in it, into words.
std::vector<WordFrames> divideIntoWords(const Phrase& phrase, const lexicon::Frames& frames);

}  // namespace penmark::reading
