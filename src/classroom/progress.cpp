#include "classroom/progress.h"

#include <algorithm>
#include <cmath>
#include <random>
#include <set>

#include "lexicon/ascii.h"

namespace penmark::classroom {
namespace {

std::vector<const Attempt*> firstTries(std::span<const Attempt> attempts) {
  std::vector<const Attempt*> first;
  std::set<std::pair<Id, std::string_view>> seen;
  for (const Attempt& attempt : attempts) {
    if (attempt.decisive() && seen.emplace(attempt.round, attempt.word).second)
      first.push_back(&attempt);
  }
  return first;
}

}  // namespace

void Recall::review(bool right, int day) {
  constexpr double kLongestInterval = 3650;
  if (right && repetitions > 0 && day < dueDay) return;
  // SM-2's grades: 5 is a perfect answer, and 2 a miss that is known once it is shown.
  const int shortfall = 5 - (right ? 5 : 2);
  repetitions = right ? repetitions + 1 : 0;
  interval = repetitions <= 1 ? 1
             : repetitions == 2
                 ? 6
                 : static_cast<int>(std::min(std::ceil(interval * ease), kLongestInterval));
  ease = std::max(1.3, ease + 0.1 - shortfall * (0.08 + shortfall * 0.02));
  dueDay = day + interval;
}

std::map<std::string, Recall> scheduleOf(std::span<const Attempt> attempts) {
  std::map<std::string, Recall> schedule;
  for (const Attempt* attempt : firstTries(attempts))
    schedule[attempt->word].review(attempt->verdict == Verdict::kRight, attempt->day);
  return schedule;
}

std::vector<Question> wordsForRound(std::vector<Question> list, std::vector<Question> earlier,
                                    std::span<const Attempt> attempts, int today, uint32_t seed) {
  constexpr size_t kMostOlderWords = 5;
  const std::map<std::string, Recall> schedule = scheduleOf(attempts);
  std::set<std::string> taken;
  const auto repeats = [&](const Question& word) { return !taken.insert(word.answer).second; };
  std::erase_if(list, repeats);
  std::erase_if(earlier, [&](const Question& word) {
    const auto recall = schedule.find(word.answer);
    return recall == schedule.end() || recall->second.dueDay > today || repeats(word);
  });
  // The shakiest first, so that a backlog of known words does not crowd out yesterday's misses.
  std::ranges::stable_sort(earlier, {}, [&](const Question& word) {
    const Recall& recall = schedule.at(word.answer);
    return std::pair{recall.interval, recall.dueDay};
  });
  earlier.resize(std::min(earlier.size(), kMostOlderWords));
  list.insert(list.end(), earlier.begin(), earlier.end());
  std::ranges::shuffle(list, std::mt19937(seed));
  return list;
}

std::vector<DayScore> scoresByDay(std::span<const Attempt> attempts) {
  std::vector<DayScore> days;
  for (const Attempt* attempt : firstTries(attempts)) {
    const std::string date = attempt->time.substr(0, attempt->time.find('T'));
    if (days.empty() || days.back().date != date) days.push_back({date});
    ++days.back().words;
    days.back().rightFirstTime += attempt->verdict == Verdict::kRight ? 1 : 0;
  }
  return days;
}

std::vector<std::pair<char, int>> unclearLetters(std::span<const Attempt> attempts) {
  std::map<char, int> counts;
  for (const Attempt& attempt : attempts) {
    for (const Letter& letter : attempt.letters) {
      if (lexicon::isLetterOrDigit(letter.expected) &&
          clarityOf(letter, attempt.input) == Clarity::kUnclear)
        ++counts[letter.expected];
    }
  }
  std::vector<std::pair<char, int>> letters(counts.begin(), counts.end());
  std::ranges::stable_sort(letters, std::greater(), [](const auto& item) { return item.second; });
  return letters;
}

}  // namespace penmark::classroom
