#pragma once

#include <string>
#include <vector>

#include <opencv2/core/types.hpp>

#include "lexicon/candidates.h"

namespace penmark::reading {

enum class Kind { kHandwritten, kPrinted };

/// What `written` holds for a word that is crossed out or scribbled.
inline constexpr std::string_view kCrossedOutText = "###";

struct Word {
  /// In the pixels of the original image, or the ink's own units.
  cv::Rect2f box;
  Kind kind = Kind::kHandwritten;
  /// The letters as they stand, misspellings included.
  std::string written;
  /// The probability that those letters are exactly right, whatever their case and punctuation.
  float confidence = 0;
  bool inDictionary = true;
  std::vector<lexicon::Candidate> candidates;

  bool crossedOut() const { return written == kCrossedOutText; }
  bool operator==(const Word&) const = default;
};

struct Line {
  std::vector<Word> words;

  std::string text() const;
  bool operator==(const Line&) const = default;
};

/// Lines in reading order.
struct Page {
  cv::Size2f size;
  std::vector<Line> lines;

  std::string text() const;
  bool operator==(const Page&) const = default;
};

/// `written` with its letters replaced by `word`, and the punctuation around them kept.
std::string withWordReplaced(std::string_view written, std::string_view word);

}  // namespace penmark::reading
