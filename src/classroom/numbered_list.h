#pragma once

#include "classroom/key.h"
#include "classroom/writing.h"

/// Works out which words on plain paper answer which question, from their boxes and readings alone.
namespace penmark::classroom {

struct Token {
  cv::Rect2f box;
  std::string text;
};

/// A number, the words after it, or both.
struct Entry {
  cv::Rect2f numberBox = {};
  /// 0 if there is none, or it cannot be read.
  int number = 0;
  std::vector<Token> words = {};

  bool numbered() const { return !numberBox.empty(); }
  cv::Rect2f wordBox() const;
  cv::Rect2f box() const { return numberBox | wordBox(); }
};

/// The height of a usual word.
float usualHeight(const std::vector<Token>& tokens);

/// With `numericAnswers`, a number alone is taken for an answer.
std::vector<Entry> entriesOf(std::vector<Token> tokens, bool numericAnswers);

struct ListMatch {
  struct Answer {
    /// Indices of entries: none if it was not found, and more than one for a second attempt.
    std::vector<size_t> entries;
    Doubt doubt = Doubt::kNone;
  };
  /// One for each question.
  std::vector<Answer> answers;
  /// Entries that are not plainly answers, from the top. The name is among them.
  std::vector<size_t> others;
  /// Higher for a list that fits the page better.
  float score = 0;
};

/// Pairs entries with questions by their likeness, their numbers and their order together.
ListMatch matchEntries(const std::vector<Entry>& entries, const std::vector<Question>& questions);

}  // namespace penmark::classroom
