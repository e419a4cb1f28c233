#pragma once

#include <string>
#include <vector>

#include "classroom/judgement.h"

namespace penmark::classroom {

/// The numbers are stored.
enum class Input { kPen = 0, kMouse = 1, kKeyboard = 2 };

/// One try at a word in practice.
struct Attempt {
  Id id = 0;
  Id round = 0;
  /// Local, as yyyy-mm-ddThh:mm:ss; and that date as a count of days.
  std::string time = {};
  int day = 0;
  /// The question's `answer`.
  std::string word = {};
  Input input = Input::kPen;
  /// kRight, kWrong, or kReview for ink that could not be read.
  Verdict verdict = Verdict::kReview;
  std::string written = {};
  std::vector<Letter> letters = {};
  ink::Ink ink = {};

  bool decisive() const { return verdict != Verdict::kReview; }
};

Attempt attemptInInk(const reading::Engine& engine, const Question& question, ink::Ink strokes,
                     Input input);
/// No text at all is giving up, which is a miss.
Attempt attemptInText(const Question& question, const std::string& text);

/// What a child is shown in place of a letter's score.
enum class Clarity { kClear, kUnclear, kWrong };
/// Only what was written with a pen or finger is ever unclear.
Clarity clarityOf(const Letter& letter, Input input);

}  // namespace penmark::classroom
