#include "classroom/sheet.h"

#include <set>

namespace penmark::classroom {

void nameSheets(std::vector<Sheet>& sheets) {
  std::map<int, std::vector<Sheet*>> unnamed;
  std::set<std::pair<int, Id>> taken;
  for (Sheet& sheet : sheets) {
    if (!sheet.pupilConfirmed) unnamed[sheet.part].push_back(&sheet);
    if (sheet.pupilConfirmed && sheet.pupil && !sheet.file.empty() && sheet.counts())
      taken.emplace(sheet.part, *sheet.pupil);
  }
  for (const auto& [part, pile] : unnamed) {
    std::vector<NameScores> scores;
    // A page from another test must not compete with the pupil's real one.
    for (const Sheet* sheet : pile)
      scores.push_back(sheet->counts() ? sheet->name.scores : NameScores());
    const auto matches = matchNames(scores);
    for (size_t index = 0; index < pile.size(); ++index) {
      Sheet& sheet = *pile[index];
      sheet.pupil = sheet.counts() ? matches[index] : matchNames({sheet.name.scores})[0];
      if (!sheet.counts()) continue;
      if (sheet.pupil && taken.contains({part, *sheet.pupil})) sheet.pupil.reset();
    }
  }
  for (Sheet& sheet : sheets) {
    const bool hasAnother =
        !sheet.pupilConfirmed && !sheet.counts() &&
        std::ranges::any_of(sheets, [&](const Sheet& other) {
          return &other != &sheet && other.part == sheet.part && other.pupil == sheet.pupil;
        });
    if (hasAnother) sheet.pupil.reset();
  }
}

void carryDecisions(const Sheet& old, Sheet& fresh) {
  const auto placeOf = [](const Sheet& sheet, const Answer& answer) {
    return answer.writing.box.empty() ? cv::Rect2f()
                                      : imaging::originalBox(answer.writing.box, sheet.toOriginal,
                                                             {INT_MAX / 2, INT_MAX / 2});
  };
  std::map<int, Decision> unplaced;
  for (const auto& [question, answer] : old.answers) {
    if (answer.decided == Decision()) continue;
    const cv::Rect2f place = placeOf(old, answer);
    const auto same = std::ranges::find_if(fresh.answers, [&](const auto& item) {
      const cv::Rect2f other = placeOf(fresh, item.second);
      return (place & other).area() > 0.4F * std::max(place.area(), other.area());
    });
    (same != fresh.answers.end() ? same->second.decided : unplaced[question]) = answer.decided;
  }
  for (const auto& [question, decision] : unplaced) {
    if (Answer& answer = fresh.answers.try_emplace(question, Answer::pending()).first->second;
        answer.decided == Decision())
      answer.decided = decision;
  }
}

}  // namespace penmark::classroom
