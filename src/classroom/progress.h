#pragma once

#include <map>
#include <span>
#include <string>
#include <vector>

#include "classroom/attempt.h"

namespace penmark::classroom {

/// What follows from a pupil's attempts, which are given the earliest first.

/// A word's place in the SM-2 schedule.
struct Recall {
  int repetitions = 0;
  double ease = 2.5;
  /// In days.
  int interval = 0;
  int dueDay = 0;

  /// Being right before the word is due proves little, and changes nothing.
  void review(bool right, int day);
};

/// By word. Only a round's first decisive attempt at a word counts.
std::map<std::string, Recall> scheduleOf(std::span<const Attempt> attempts);

/// All of `list` in an order that the seed picks, with up to five of `earlier` that are due.
std::vector<Question> wordsForRound(std::vector<Question> list, std::vector<Question> earlier,
                                    std::span<const Attempt> attempts, int today, uint32_t seed);

struct DayScore {
  /// As yyyy-mm-dd.
  std::string date;
  int rightFirstTime = 0;
  int words = 0;
};
std::vector<DayScore> scoresByDay(std::span<const Attempt> attempts);

/// How often each letter was unclear, the commonest first.
std::vector<std::pair<char, int>> unclearLetters(std::span<const Attempt> attempts);

}  // namespace penmark::classroom
