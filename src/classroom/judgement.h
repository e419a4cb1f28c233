#pragma once

#include "classroom/key.h"
#include "classroom/letters.h"
#include "lexicon/spelling_odds.h"

namespace penmark::classroom {

/// Only a person excuses. The numbers are stored.
enum class Verdict { kReview = 0, kRight = 1, kWrong = 2, kBlank = 3, kExcused = 4 };

const char* nameOf(Verdict verdict);

/// What Penmark makes of one answer.
struct Judgement {
  Verdict verdict = Verdict::kBlank;
  /// Set exactly when the verdict is kReview.
  Doubt doubt = Doubt::kNone;
  std::string written = {};
  /// The probability of the likelier of right and wrong.
  float confidence = 1;
  std::vector<Letter> letters = {};
  /// What the thresholds are set on: see Calibration.
  float rightness = 0;
};

Judgement judge(const reading::Engine& engine, const Writing& writing,
                const lexicon::Expected& expected);

/// For text that a person typed: kRight, kWrong or kBlank.
Verdict judgeText(std::string_view text, const lexicon::Expected& expected);

/// The dictionary words that may be meant.
std::vector<lexicon::Candidate> candidatesFor(const reading::Engine& engine,
                                              const Writing& writing);

}  // namespace penmark::classroom
