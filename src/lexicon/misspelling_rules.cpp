#include "lexicon/misspelling_rules.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "lexicon/frames.h"

namespace penmark::lexicon {
namespace {

/// By what was meant and what was written.
using Sightings = std::map<std::pair<std::string, std::string>, int>;

void countChanges(const std::vector<Edit>& script, Sightings& sightings) {
  constexpr size_t kLongestWindow = 3;
  for (size_t first = 0; first < script.size(); ++first) {
    std::string from;
    std::string to;
    for (size_t last = first; last < script.size(); ++last) {
      // A word's end may come on top of the window.
      if (last - first >= kLongestWindow + (script[last].from == '$' ? 1 : 0)) break;
      if (script[last].from != 0) from += script[last].from;
      if (script[last].to != 0) to += script[last].to;
      if (from != to && !to.empty()) ++sightings[{from, to}];
    }
  }
}

}  // namespace

std::vector<Edit> editScript(std::string_view from, std::string_view to) {
  const int rows = static_cast<int>(from.size());
  const int columns = static_cast<int>(to.size());
  Eigen::ArrayXXi cost(rows + 1, columns + 1);
  const auto paired = [&](int i, int j) {
    return cost(i - 1, j - 1) + (from[i - 1] == to[j - 1] ? 0 : 1);
  };
  for (int j = 0; j <= columns; ++j) {
    for (int i = 0; i <= rows; ++i) {
      cost(i, j) = i == 0 || j == 0
                       ? i + j
                       : std::min({paired(i, j), cost(i - 1, j) + 1, cost(i, j - 1) + 1});
    }
  }
  std::vector<Edit> script;
  for (int i = rows, j = columns; i > 0 || j > 0;) {
    if (i > 0 && j > 0 && cost(i, j) == paired(i, j)) {
      script.push_back({from[--i], to[--j]});
    } else if (i > 0 && cost(i, j) == cost(i - 1, j) + 1) {
      script.push_back({from[--i], 0});
    } else {
      script.push_back({0, to[--j]});
    }
  }
  std::ranges::reverse(script);
  return script;
}

std::vector<Rule> learnRules(const std::vector<Misspelling>& examples) {
  constexpr int kFewestSightings = 4;
  // Added to each count of chances, so that a rule seen in one rare word is not taken as certain.
  constexpr double kDoubt = 60;
  Sightings sightings;
  std::map<std::string, int> chances;
  for (const Misspelling& example : examples) {
    const std::string meant = '^' + keyOf(example.meant) + '$';
    const std::vector<Edit> script = editScript(meant, '^' + keyOf(example.written) + '$');
    for (size_t first = 0; first < meant.size(); ++first) {
      for (size_t size = 0; size <= std::min(kLongestRule, meant.size() - first); ++size) {
        ++chances[meant.substr(first, size)];
      }
    }
    countChanges(script, sightings);
  }
  std::vector<Rule> rules;
  for (const auto& [change, count] : sightings) {
    if (count < kFewestSightings) continue;
    rules.push_back({change.first, change.second,
                     static_cast<float>(std::log(count / (chances[change.first] + kDoubt)))});
  }
  return rules;
}

size_t editDistance(std::string_view from, std::string_view to) {
  return std::ranges::count_if(editScript(from, to),
                               [](const Edit& edit) { return edit.from != edit.to; });
}

}  // namespace penmark::lexicon
