#pragma once

#include <optional>
#include <vector>

#include "classroom/progress.h"
#include "store/store.h"

namespace penmark::jobs {

/// All that one pupil's practice starts from.
struct PracticeRecord {
  /// The class's lists, the latest first, and then the starter lists. Each has only the words for
  /// the pupil's group, under its title.
  std::vector<classroom::WordList> lists = {};
  /// What the pupil missed in marked tests and has not got right in a later one, the latest first.
  std::vector<classroom::Question> mistakes = {};
  std::vector<classroom::Question> wordsMet = {};
  std::vector<classroom::Attempt> attempts = {};
  std::optional<classroom::Round> unfinished = {};
};

PracticeRecord loadPractice(const store::Store& store, classroom::Id classId,
                            const classroom::Pupil& pupil);

/// Saves a new round of the list's words, and of older ones that are due.
classroom::Round startRound(const store::Store& store, classroom::Id pupil,
                            const PracticeRecord& record, const classroom::WordList& list,
                            classroom::Prompt prompt);

/// Saves the attempt as made now, and only then moves the round on.
void recordAttempt(const store::Store& store, classroom::Id pupil, classroom::Round& round,
                   classroom::Attempt& attempt);

}  // namespace penmark::jobs
