#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "classroom/roster.h"
#include "lexicon/candidates.h"

namespace penmark::classroom {

struct Question {
  /// As the teacher typed it, such as "colour|color".
  std::string answer;
  /// Each right spelling, in plain ASCII. Never empty.
  std::vector<std::string> spellings;
  std::string clue = {};
  std::string sentence = {};
  bool operator==(const Question&) const = default;
};

/// The questions that one group sits. With no group, they are for everyone else.
struct WordList {
  std::string group;
  std::vector<Question> questions;
  bool operator==(const WordList&) const = default;
};

/// At least one list, each with at least one question.
using Key = std::vector<WordList>;

inline constexpr size_t kMostQuestions = 200;
inline constexpr size_t kLongestAnswer = 80;

/// The index of the group's own list, or else of the one without a group, or else 0.
size_t listFor(const Key& key, std::string_view group);

/// A number that stands for the text in a printed code, and gives nothing of it away.
uint32_t codeOf(std::string_view text);
uint32_t codeOf(const WordList& list);

/// From 0 to 1: the share of letters that `text` has in common with the nearest spelling.
float nearness(std::string_view text, const Question& question);

/// The text with a gap wherever it holds the question's answer.
std::string withoutAnswer(std::string text, const Question& question);

/// A sentence for each word that looks like a typing slip or is listed twice, and for each group
/// of pupils that has no list.
std::vector<std::string> warningsAbout(const Key& key, const Roster& roster,
                                       const lexicon::Vocabulary& vocabulary);

}  // namespace penmark::classroom
