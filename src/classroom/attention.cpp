#include "classroom/attention.h"

namespace penmark::classroom {
namespace {

Attention aboutProblem(const Sheet& sheet) {
  switch (sheet.problem) {
    case Problem::kBlankPage: return {"blank", "This page has no answers on it.", &sheet};
    case Problem::kMismatch:
      return {"mismatch", "Most answers do not resemble the key. Is it from another test?", &sheet};
    case Problem::kOtherList:
      return {"mismatch", "This sheet was printed for another word list.", &sheet};
    default: return {"unknown", "This page does not look like the test.", &sheet};
  }
}

std::vector<Id> likelyPupils(const Sheet& sheet) {
  if (sheet.pupil) return {*sheet.pupil};
  std::vector<Id> likely;
  for (const auto& [pupil, score] : sheet.name.scores) {
    if (score > 0 && score > sheet.name.bestScore() - 3) likely.push_back(pupil);
  }
  return likely;
}

/// By the page of the test, and the pupil whom it most likely belongs to.
using Claims = std::map<std::pair<int, Id>, std::vector<const Sheet*>>;

std::optional<Attention> aboutName(const Test& test, const Roster& roster, const Sheet& sheet,
                                   const Claims& claims) {
  const std::vector<Id> likely = likelyPupils(sheet);
  const Pupil* pupil = likely.size() == 1 ? findPupil(roster, likely[0]) : nullptr;
  if (pupil != nullptr) {
    for (const Sheet* other : claims.at({sheet.part, pupil->id})) {
      // A person who gives a pupil a second page means it.
      if (other != &sheet && !(sheet.pupilConfirmed && other->pupilConfirmed))
        return Attention{
            "duplicate",
            "This page and " + labelOf(*other) + " both seem to be " + pupil->name + "'s.", &sheet};
    }
  }
  if (sheet.pupil) {
    if (pupil == nullptr || sheet.pupilConfirmed ||
        sheet.list == listFor(test.scheme.key, pupil->group))
      return {};
    return Attention{"group", pupil->name + " seems to have sat another group's list.", &sheet};
  }
  const std::string written = "“" + sheet.name.written + "”";
  return Attention{"name",
                   sheet.name.written.empty() ? "No name was found."
                   : likely.size() > 1        ? "The name " + written + " fits more than one pupil."
                   : sheet.name.scores.empty()
                       ? "The name " + written + " is not on the roster."
                       : "The name " + written + " is not clear, or not on the roster.",
                   &sheet};
}

/// Names the first run of questions that no page of the result holds.
std::optional<Attention> aboutGaps(const Result& result) {
  const auto isGap = [](const Result::Cell& cell) { return cell.sheet == nullptr; };
  const auto first = std::ranges::find_if(result.cells, isGap);
  const bool typed =
      std::ranges::any_of(result.sheets, [](const Sheet* sheet) { return sheet->file.empty(); });
  if (first == result.cells.end() || typed) return {};
  const auto end = std::find_if_not(first, result.cells.end(), isGap);
  return Attention{"missing",
                   result.name() + " has no page for questions " +
                       std::to_string(first - result.cells.begin() + 1) + " to " +
                       std::to_string(end - result.cells.begin()) + ".",
                   nullptr, result.pupil};
}

}  // namespace

std::vector<Attention> needsAttention(const Test& test, const Roster& roster) {
  Claims claims;
  for (const Sheet& sheet : test.sheets) {
    if (const auto likely = likelyPupils(sheet);
        likely.size() == 1 && sheet.counts() && !sheet.file.empty())
      claims[{sheet.part, likely[0]}].push_back(&sheet);
  }
  std::vector<Attention> items;
  for (const Sheet& sheet : test.sheets) {
    if (!sheet.counts()) {
      items.push_back(aboutProblem(sheet));
    } else if (!roster.empty() && !sheet.file.empty()) {
      if (auto item = aboutName(test, roster, sheet, claims)) items.push_back(std::move(*item));
    }
  }
  for (const Result& result : resultsOf(test, roster)) {
    if (result.pupil == nullptr) continue;
    if (result.standing == Standing::kAbsent)
      items.push_back({"absent", result.name() + " has no sheet.", nullptr, result.pupil});
    if (auto item = aboutGaps(result)) items.push_back(std::move(*item));
  }
  return items;
}

}  // namespace penmark::classroom
