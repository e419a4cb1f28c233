#pragma once

#include <deque>
#include <string>
#include <vector>

#include "classroom/attempt.h"

namespace penmark::classroom {

/// How the pupil learns which word to write. The numbers are stored.
enum class Prompt { kDictation = 0, kLookAndCover = 1, kClue = 2 };

/// The clue and the sentence with a gap for the word, on a line each. Empty if it has neither.
std::string hintFor(const Question& question);

/// One sitting of practice. Its state follows from its words and its attempts alone, so a round
/// that was cut short goes on from where it was.
class Round {
 public:
  struct Plan {
    Id id = 0;
    std::string title = {};
    Prompt prompt = Prompt::kLookAndCover;
    std::vector<Question> words = {};
  };
  explicit Round(Plan plan = {0, {}, Prompt::kLookAndCover, {}});
  const Plan& plan() const { return plan_; }

  /// Null once the round is over.
  const Question* current() const {
    return waiting_.empty() ? nullptr : &plan_.words[waiting_.front()];
  }
  /// A missed word comes back a few words later, twice at most. An unread one stays.
  void record(Verdict verdict);
  /// True after two tries that could not be read.
  bool mayType() const { return unread_ >= 2; }
  size_t wordsDone() const { return plan_.words.size() - waiting_.size(); }

  struct Outcome {
    int misses = 0;
    bool gotRight = false;
  };
  /// One for each of the plan's words.
  const std::vector<Outcome>& outcomes() const { return outcomes_; }

 private:
  Plan plan_;
  std::deque<size_t> waiting_;
  std::vector<Outcome> outcomes_;
  int unread_ = 0;
};

}  // namespace penmark::classroom
