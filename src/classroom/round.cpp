#include "classroom/round.h"

#include <algorithm>
#include <numeric>

namespace penmark::classroom {

std::string hintFor(const Question& question) {
  return withoutAnswer(question.clue +
                           (question.clue.empty() || question.sentence.empty() ? "" : "\n") +
                           question.sentence,
                       question);
}

Round::Round(Plan plan)
    : plan_(std::move(plan)), waiting_(plan_.words.size()), outcomes_(plan_.words.size()) {
  std::iota(waiting_.begin(), waiting_.end(), 0);
}

void Round::record(Verdict verdict) {
  constexpr int kMostComebacks = 2;
  constexpr std::ptrdiff_t kWordsBetween = 3;
  if (waiting_.empty()) return;
  if (verdict != Verdict::kRight && verdict != Verdict::kWrong) {
    ++unread_;
    return;
  }
  unread_ = 0;
  const size_t word = waiting_.front();
  waiting_.pop_front();
  Outcome& outcome = outcomes_[word];
  outcome.gotRight = verdict == Verdict::kRight;
  if (!outcome.gotRight && ++outcome.misses <= kMostComebacks)
    waiting_.insert(waiting_.begin() + std::min(kWordsBetween, std::ssize(waiting_)), word);
}

}  // namespace penmark::classroom
