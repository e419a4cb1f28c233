#include "jobs/practice.h"

#include <random>
#include <set>

#include <QDateTime>

#include "classroom/results.h"
#include "formats/dictionary_files.h"

namespace penmark::jobs {
namespace {

std::vector<classroom::Question> missedWords(const store::Store& store, classroom::Id classId,
                                             const classroom::Pupil& pupil) {
  constexpr size_t kMostMistakes = 20;
  const classroom::Roster alone{pupil};
  std::vector<classroom::Question> missed;
  std::set<std::string> settled;
  for (const store::TestSummary& summary : store.tests().of(classId)) {
    const classroom::Test test = store.tests().load(summary.id);
    const classroom::Result result = classroom::resultsOf(test, alone)[0];
    for (int index = 0; index < std::ssize(result.cells); ++index) {
      const classroom::Verdict verdict = result.cells[index].verdict;
      const classroom::Question& question = test.scheme.key[result.list].questions[index];
      if (verdict == classroom::Verdict::kReview || verdict == classroom::Verdict::kExcused)
        continue;
      if (settled.insert(question.answer).second && verdict != classroom::Verdict::kRight)
        missed.push_back(question);
      if (missed.size() == kMostMistakes) return missed;
    }
  }
  return missed;
}

}  // namespace

PracticeRecord loadPractice(const store::Store& store, classroom::Id classId,
                            const classroom::Pupil& pupil) {
  const store::PracticeStore practice = store.practice();
  PracticeRecord record{{},
                        missedWords(store, classId, pupil),
                        practice.wordsMet(pupil.id),
                        practice.attempts(pupil.id)};
  for (const auto& [id, title, key] : practice.lists(classId))
    record.lists.push_back({title, key[classroom::listFor(key, pupil.group)].questions});
  std::ranges::move(formats::starterLists(), std::back_inserter(record.lists));
  if (const auto plan = practice.latestRound(pupil.id)) {
    classroom::Round round(*plan);
    bool begun = false;
    for (const classroom::Attempt& attempt : record.attempts) {
      if (attempt.round != plan->id) continue;
      round.record(attempt.verdict);
      begun = true;
    }
    if (begun && round.current() != nullptr) record.unfinished = std::move(round);
  }
  return record;
}

classroom::Round startRound(const store::Store& store, classroom::Id pupil,
                            const PracticeRecord& record, const classroom::WordList& list,
                            classroom::Prompt prompt) {
  classroom::Round::Plan plan{
      0, list.group, prompt,
      classroom::wordsForRound(list.questions, record.wordsMet, record.attempts,
                               static_cast<int>(QDate::currentDate().toJulianDay()),
                               std::random_device()())};
  store.practice().addRound(pupil, plan);
  return classroom::Round(std::move(plan));
}

void recordAttempt(const store::Store& store, classroom::Id pupil, classroom::Round& round,
                   classroom::Attempt& attempt) {
  const QDateTime now = QDateTime::currentDateTime();
  attempt.round = round.plan().id;
  attempt.time = now.toString(Qt::ISODate).toStdString();
  attempt.day = static_cast<int>(now.date().toJulianDay());
  store.practice().addAttempt(pupil, attempt);
  round.record(attempt.verdict);
}

}  // namespace penmark::jobs
