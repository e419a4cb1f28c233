#pragma once

#include <unordered_map>

#include "lexicon/dictionary.h"
#include "lexicon/misspelling_rules.h"

namespace penmark::lexicon {

/// Finds the words that a string may be a misspelling of: a noisy channel over the dictionary's
/// trie. P(written | word) is the best product of rules that turns the one into the other.
class MisspellingModel {
 public:
  /// Any single slip is allowed besides the rules, at a low probability.
  explicit MisspellingModel(const std::vector<Rule>& rules);

  struct Source {
    const Dictionary::Entry* entry;
    float logProbability;
  };

  /// Best first by weight × probability. `key` itself is left out. Unless `thorough`, only near
  /// words are found, several times faster.
  std::vector<Source> sourcesOf(const std::string& key, const Dictionary& dictionary,
                                bool thorough = true) const;

  /// log P(written | meant), for two keys.
  float logProbability(const std::string& written, const std::string& meant) const;

 private:
  /// By what is written; the likeliest first.
  std::unordered_map<std::string, std::vector<Rule>> rules_;
};

}  // namespace penmark::lexicon
