#pragma once

#include "classroom/test.h"

/// Everything here points into the Test and Roster that it was made from.
namespace penmark::classroom {

enum class Standing { kMarked, kPending, kAbsent, kExcused };

const char* nameOf(Standing standing);

/// One pupil's test, or one sheet whose pupil is not known.
struct Result {
  struct Cell {
    /// Null if no page holds the answer.
    const Sheet* sheet = nullptr;
    Verdict verdict = Verdict::kReview;
    std::string written = {};
  };

  const Pupil* pupil = nullptr;
  /// In the order of their parts.
  std::vector<const Sheet*> sheets = {};
  size_t list = 0;
  /// One for each question of the list; none if the pupil is absent or excused.
  std::vector<Cell> cells = {};
  Standing standing = Standing::kAbsent;

  int count(Verdict verdict) const;
  int outOf() const { return static_cast<int>(cells.size()) - count(Verdict::kExcused); }
  /// The pupil's name, or else which page it is.
  std::string name() const;
};

/// The roster in its order, and then the sheets without a pupil.
std::vector<Result> resultsOf(const Test& test, const Roster& roster);

/// The file's name without its folder, and the page if it is not the first.
std::string labelOf(const Sheet& sheet);

struct ProblemWord {
  const Question* question = nullptr;
  /// Of the answers that are settled: all, and those wrong or blank.
  int sat = 0;
  int missed = 0;
  /// With their counts, the commonest first.
  std::vector<std::pair<std::string, int>> misspellings = {};
};

/// Every question, the most missed first.
std::vector<ProblemWord> problemWords(const Test& test, const std::vector<Result>& results);

}  // namespace penmark::classroom
