#include "classroom/test.h"

namespace penmark::classroom {

const Sheet* Test::sheet(Id sheetId) const {
  const auto found = std::ranges::find(sheets, sheetId, &Sheet::id);
  return found != sheets.end() ? &*found : nullptr;
}

Verdict Test::verdictOf(const Sheet& on, int question) const {
  const Question* asked = scheme.question(on.list, question);
  const auto found = on.answers.find(question);
  if (asked == nullptr || found == on.answers.end()) return Verdict::kReview;
  const Answer& answer = found->second;
  if (answer.decided.verdict) return *answer.decided.verdict;
  if (answer.decided.written) return judgeText(*answer.decided.written, scheme.expected(*asked));
  return on.counts() || on.problem == Problem::kBlankPage ? answer.judged.verdict
                                                          : Verdict::kReview;
}

const Pupil* findPupil(const Roster& roster, std::optional<Id> id) {
  const auto found = std::ranges::find(roster, id, &Pupil::id);
  return found != roster.end() ? &*found : nullptr;
}

}  // namespace penmark::classroom
