#pragma once

#include <optional>
#include <string>
#include <vector>

#include <opencv2/core/types.hpp>

#include "lexicon/candidates.h"

namespace penmark::reading {

enum class Kind { kHandwritten, kPrinted };

/// What `written` holds for a word that is crossed out or scribbled.
inline constexpr std::string_view kCrossedOutText = "###";

/// From these confidences up, a reading is sure, and worth a guess.
inline constexpr float kSure = 0.8F;
inline constexpr float kGuess = 0.4F;

struct Word {
  /// In the pixels of the original image, or the ink's own units.
  cv::Rect2f box;
  Kind kind = Kind::kHandwritten;
  /// The letters as they stand, misspellings included. Empty in a new box that is not yet read.
  std::string written = {};
  /// The probability that those letters are exactly right, whatever their case and punctuation.
  float confidence = 0;
  bool inDictionary = true;
  std::vector<lexicon::Candidate> candidates = {};
  /// What a person typed, chose or confirmed. It may be empty, or several words.
  std::optional<std::string> corrected = {};
  bool placedByHand = false;

  const std::string& text() const { return corrected ? *corrected : written; }
  bool crossedOut() const { return written == kCrossedOutText; }
  /// True while a person should still look at it.
  bool doubtful() const { return !corrected && kind == Kind::kHandwritten && confidence < kSure; }
  bool operator==(const Word&) const = default;
};

struct Line {
  std::vector<Word> words;

  std::string text() const;
  bool operator==(const Line&) const = default;
};

/// Where a word stands in its page.
struct Place {
  size_t line = 0;
  size_t word = 0;

  auto operator<=>(const Place&) const = default;
};

struct Page {
  cv::Size2f size;
  /// In reading order.
  std::vector<Line> lines = {};
  /// How many quarter turns clockwise set the image upright.
  int quarterTurns = 0;
  /// Where a person took a box away, so that reading again does not bring it back.
  std::vector<cv::Rect2f> removed = {};

  std::string text() const;
  /// Every word's place, in reading order.
  std::vector<Place> places() const;
  bool holds(Place place) const {
    return place.line < lines.size() && place.word < lines[place.line].words.size();
  }
  const Word& at(Place place) const { return lines.at(place.line).words.at(place.word); }
  Word& at(Place place) { return lines.at(place.line).words.at(place.word); }
  /// The box as it lies once the image is upright.
  cv::Rect2f upright(const cv::Rect2f& box) const;
  /// The other way.
  cv::Rect2f original(const cv::Rect2f& uprightBox) const;
  cv::Size2f uprightSize() const { return upright({{}, size}).size(); }
  bool operator==(const Page&) const = default;
};

}  // namespace penmark::reading
