#pragma once

#include <string>
#include <vector>

namespace penmark::lexicon {

/// In a misspelt word, the letters `meant` come out as `written` with this probability.
/// '^' and '$' stand for the word's start and end. `written` is never empty.
struct Rule {
  std::string meant;
  std::string written;
  float logProbability = 0;
};
inline constexpr size_t kLongestRule = 4;

struct Misspelling {
  std::string written;
  std::string meant;
};

/// Aligns each pair and counts its edits with up to two letters of context.
std::vector<Rule> learnRules(const std::vector<Misspelling>& examples);

/// One step of turning a text into another. A side is 0 where the other's letter has no partner.
struct Edit {
  char from = 0;
  char to = 0;
};

/// A shortest way from one text to the other, with the letters that stay as steps too.
std::vector<Edit> editScript(std::string_view from, std::string_view to);
size_t editDistance(std::string_view from, std::string_view to);

}  // namespace penmark::lexicon
