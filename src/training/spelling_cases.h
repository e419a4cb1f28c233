#pragma once

#include "classroom/judgement.h"
#include "training/data_sets.h"
#include "training/metrics.h"

/// Answers from `dev` whose true verdicts are known, for measuring and for setting thresholds.
namespace penmark::training {

struct SpellingCase {
  std::string name;
  /// What stands on the paper, and what should.
  std::string text, expected;
  classroom::Judgement judged = {};
  bool right() const { return comparable(text) == comparable(expected); }
};

/// The children's words of dev/spelling.
std::vector<SpellingCase> paperCases(const reading::Engine& engine, const Path& dev);

/// Each pen word against its own label, and against a word one edit away: a real one if there is
/// any.
std::vector<SpellingCase> inkWordCases(const reading::Engine& engine, const Path& dev);
/// The same, with each Distortion in turn.
std::vector<SpellingCase> distortedInkCases(const reading::Engine& engine, const Path& dev);

/// Right and misspelt words alike, composed from one writer's single characters.
std::vector<SpellingCase> composedInkCases(const reading::Engine& engine, const Path& dev);

/// The verdicts on children's words that were right until a letter was mirrored, written over, or
/// squeezed in above the line.
Figures marredFigures(const reading::Engine& engine, const Path& dev);

/// False right, false wrong and review, as the data's README defines them.
class VerdictTally {
 public:
  /// True unless the verdict is the true one.
  bool add(bool right, classroom::Verdict verdict);
  Figures figures() const;

 private:
  Ratio falseRight_, falseWrong_, review_;
};

/// With the share of marked misspellings whose feedback points at the faulty letter.
Figures verdictFigures(const std::vector<SpellingCase>& cases, std::ostream& mistakes);

/// How often a pen word with a letter cut out of it is read, and marked right, as the whole word.
Figures shortenedInkFigures(const reading::Engine& engine, const Path& dev);

}  // namespace penmark::training
