#pragma once

#include "classroom/writing.h"

namespace penmark::classroom {

/// How a letter of the expected word fared. kExtra is one that the word does not have.
/// The numbers are stored.
enum class Fate { kRight = 0, kWrong = 1, kMissing = 2, kSwapped = 3, kExtra = 4 };

const char* nameOf(Fate fate);

struct Letter {
  /// 0 for an extra letter.
  char expected = 0;
  /// 0 for a missing one.
  char written = 0;
  Fate fate = Fate::kRight;
  /// A missing letter gets a sliver where it belongs.
  cv::Rect2f box = {};
  /// Out of 100: the probability that the expected letter stands there, given those around it.
  int score = 0;
};

/// The letters of `spelling` in order, with the extra ones of `reading` among them.
/// `frames` are the writing's answerFrames.
std::vector<Letter> alignLetters(const Writing& writing, const lexicon::Frames& frames,
                                 const std::string& spelling, const std::string& reading);

}  // namespace penmark::classroom
