#include "classroom/review.h"

namespace penmark::classroom {

std::vector<ReviewGroup> reviewGroups(const Test& test, QuestionId question,
                                      const std::set<Id>& apart) {
  constexpr std::array kOrder{Verdict::kReview, Verdict::kWrong, Verdict::kBlank, Verdict::kExcused,
                              Verdict::kRight};
  std::map<std::tuple<std::ptrdiff_t, Doubt, std::string, Id>, ReviewGroup> groups;
  for (const Sheet& sheet : test.sheets) {
    const auto found = sheet.answers.find(question.index);
    if (sheet.list != question.list || !sheet.counts() || found == sheet.answers.end()) continue;
    const Verdict verdict = test.verdictOf(sheet, question.index);
    const Doubt doubt = verdict == Verdict::kReview ? found->second.judged.doubt : Doubt::kNone;
    const std::string written = lexicon::answerForm(found->second.written(), test.scheme.matchCase);
    groups
        .try_emplace({std::ranges::find(kOrder, verdict) - kOrder.begin(), doubt, written,
                      apart.contains(sheet.id) ? sheet.id : 0},
                     ReviewGroup{written, verdict, doubt})
        .first->second.sheets.push_back(sheet.id);
  }
  std::vector<ReviewGroup> ordered;
  ordered.reserve(groups.size());
  for (auto& [place, group] : groups) ordered.push_back(std::move(group));
  return ordered;
}

std::map<QuestionId, int> doubtfulAnswers(const Test& test) {
  std::map<QuestionId, int> counts;
  for (const Sheet& sheet : test.sheets) {
    for (const auto& [index, answer] : sheet.answers) {
      if (sheet.counts() && test.scheme.question(sheet.list, index) != nullptr &&
          test.verdictOf(sheet, index) == Verdict::kReview)
        ++counts[{sheet.list, index}];
    }
  }
  return counts;
}

}  // namespace penmark::classroom
