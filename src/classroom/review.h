#pragma once

#include "classroom/test.h"

namespace penmark::classroom {

/// One question of one list.
struct QuestionId {
  size_t list = 0;
  int index = 0;
  auto operator<=>(const QuestionId&) const = default;
};

/// Answers to one question that read alike and stand alike, and so can be settled together.
struct ReviewGroup {
  std::string written;
  Verdict verdict = Verdict::kReview;
  /// kNone unless they are in review.
  Doubt doubt = Doubt::kNone;
  std::vector<Id> sheets = {};
};

/// The doubtful groups first, then the wrong, the blank and the right. Each sheet in `apart` is a
/// group by itself. Pages that do not count are left out.
std::vector<ReviewGroup> reviewGroups(const Test& test, QuestionId question,
                                      const std::set<Id>& apart = {});

/// How many answers to each question are in review.
std::map<QuestionId, int> doubtfulAnswers(const Test& test);

}  // namespace penmark::classroom
