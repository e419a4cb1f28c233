#include "classroom/results.h"

namespace penmark::classroom {
namespace {

/// Of the pages that hold the question, one that a person has marked, or else one that has the
/// answer.
Result::Cell cellOf(const Test& test, const Result& result, int question) {
  Result::Cell cell;
  int best = 0;
  for (const Sheet* sheet : result.sheets) {
    const auto found = sheet->answers.find(question);
    if (found == sheet->answers.end() || sheet->list != result.list) continue;
    const Answer& answer = found->second;
    const int claim = answer.decided.settles()         ? 4
                      : !answer.judged.written.empty() ? 3
                      : answer.found                   ? 2
                                                       : 1;
    if (claim < best) continue;
    const Verdict verdict =
        sheet->counts() || claim == 4 ? test.verdictOf(*sheet, question) : Verdict::kReview;
    // Two pages that disagree wait for a person.
    cell = {sheet,
            claim == best && claim > 2 && verdict != cell.verdict ? Verdict::kReview : verdict,
            answer.written()};
    best = claim;
  }
  return cell;
}

void fillIn(const Test& test, Result& result) {
  std::ranges::stable_sort(result.sheets, {}, &Sheet::part);
  const auto counted = std::ranges::find_if(result.sheets, &Sheet::counts);
  const bool allBlank = std::ranges::all_of(result.sheets, [](const Sheet* sheet) {
    return sheet->problem == Problem::kBlankPage && !sheet->accepted;
  });
  if (result.pupil != nullptr && test.excused.contains(result.pupil->id)) {
    result.standing = Standing::kExcused;
  } else if (!allBlank) {
    result.list = std::min((counted != result.sheets.end() ? *counted : result.sheets[0])->list,
                           test.scheme.key.size() - 1);
    for (int question = 0; test.scheme.question(result.list, question) != nullptr; ++question)
      result.cells.push_back(cellOf(test, result, question));
    result.standing = result.count(Verdict::kReview) > 0 ? Standing::kPending : Standing::kMarked;
  }
}

}  // namespace

const char* nameOf(Standing standing) {
  return std::array{"marked", "pending", "absent", "excused"}.at(static_cast<size_t>(standing));
}

int Result::count(Verdict verdict) const {
  return static_cast<int>(std::ranges::count(cells, verdict, &Cell::verdict));
}

std::string Result::name() const {
  return pupil != nullptr ? pupil->name : "Name not known: " + labelOf(*sheets.at(0));
}

std::string labelOf(const Sheet& sheet) {
  if (sheet.file.empty()) return "typed marks";
  return sheet.file.substr(sheet.file.rfind('/') + 1) +
         (sheet.number > 1 ? ", page " + std::to_string(sheet.number) : "");
}

std::vector<Result> resultsOf(const Test& test, const Roster& roster) {
  std::vector<Result> results;
  std::map<std::optional<Id>, size_t> rows;
  for (const Pupil& pupil : roster) {
    rows[pupil.id] = results.size();
    results.push_back({.pupil = &pupil, .list = listFor(test.scheme.key, pupil.group)});
  }
  for (const Sheet& sheet : test.sheets) {
    if (const auto row = rows.find(sheet.pupil); row != rows.end()) {
      results[row->second].sheets.push_back(&sheet);
    } else if (sheet.problem != Problem::kBlankPage || sheet.accepted) {
      results.push_back({.sheets = {&sheet}});
    }
  }
  for (Result& result : results) fillIn(test, result);
  return results;
}

std::vector<ProblemWord> problemWords(const Test& test, const std::vector<Result>& results) {
  std::vector<ProblemWord> words;
  for (size_t list = 0; list < test.scheme.key.size(); ++list) {
    for (size_t index = 0; const Question& question : test.scheme.key[list].questions) {
      ProblemWord& word = words.emplace_back(ProblemWord{&question});
      std::map<std::string, int> counts;
      for (const Result& result : results) {
        if (result.list != list || result.cells.empty()) continue;
        const auto& [sheet, verdict, written] = result.cells[index];
        word.sat += verdict != Verdict::kReview && verdict != Verdict::kExcused ? 1 : 0;
        word.missed += verdict == Verdict::kWrong || verdict == Verdict::kBlank ? 1 : 0;
        // A person may mark wrong what was misread as right; that reading is no misspelling.
        if (verdict == Verdict::kWrong &&
            judgeText(written, test.scheme.expected(question)) == Verdict::kWrong)
          ++counts[lexicon::answerForm(written, test.scheme.matchCase)];
      }
      word.misspellings.assign(counts.begin(), counts.end());
      std::ranges::stable_sort(word.misspellings, std::greater(),
                               [](const auto& item) { return item.second; });
      ++index;
    }
  }
  std::ranges::stable_sort(words, std::greater(), &ProblemWord::missed);
  return words;
}

}  // namespace penmark::classroom
