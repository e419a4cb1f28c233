#include "lexicon/misspellings.h"

#include <algorithm>
#include <map>

#include <Eigen/Core>

namespace penmark::lexicon {
namespace {

constexpr float kLogKept = -0.1F;
constexpr float kLogAnySlip = -9.F;

struct State {
  int node;
  float logProbability;
  float score;
};

int walk(const Dictionary& dictionary, int node, const std::string& letters) {
  for (const char letter : letters) {
    if (letter == '$') return dictionary.entryAt(node) != nullptr ? node : Dictionary::kNone;
    if (letter != '^') node = dictionary.child(node, letter);
    if (node == Dictionary::kNone) break;
  }
  return node;
}

/// The states that have used up the same number of written letters.
struct Beam {
  size_t width;
  /// How far under the best, as a logarithm, a state may fall.
  float depth;
  std::vector<State> states = {};
  float best = -1e30F;

  void add(const State& state) {
    if (state.score < best - depth) return;
    best = std::max(best, state.score);
    states.push_back(state);
  }

  void prune() {
    std::erase_if(states, [this](const State& state) { return state.score < best - depth; });
    std::ranges::sort(states, std::greater(), &State::score);
    std::vector<State> kept;
    for (const State& state : states) {
      if (kept.size() == width) break;
      if (std::ranges::find(kept, state.node, &State::node) == kept.end()) kept.push_back(state);
    }
    states = std::move(kept);
  }
};

void extend(const Beam& from, const std::vector<Rule>& rules, const Dictionary& dictionary,
            bool reachesEnd, Beam& to) {
  for (const State& state : from.states) {
    for (const Rule& rule : rules) {
      if (state.score + rule.logProbability < to.best - to.depth) break;
      const int node = walk(dictionary, state.node, rule.meant);
      if (node == Dictionary::kNone || (reachesEnd && dictionary.entryAt(node) == nullptr))
        continue;
      const float logProbability = state.logProbability + rule.logProbability;
      const float weight =
          reachesEnd ? dictionary.entryAt(node)->logWeight : dictionary.bestUnder(node);
      to.add({node, logProbability, logProbability + weight});
    }
  }
}

}  // namespace

MisspellingModel::MisspellingModel(const std::vector<Rule>& rules) {
  std::map<std::pair<std::string, std::string>, float> all;
  for (const char written : std::string(kKeyAlphabet) + "^$") {
    const bool inside = written != '^' && written != '$';
    all[{{written}, {written}}] = inside ? kLogKept : 0;
    if (inside) all[{{written}, ""}] = kLogAnySlip;
    for (const char other : std::string_view("'abcdefghijklmnopqrstuvwxyz")) {
      if (written != '^') all.try_emplace({{written}, {other, written}}, kLogAnySlip);
      if (!inside || other == written) continue;
      all.try_emplace({{written}, {other}}, kLogAnySlip);
      all.try_emplace({{written, other}, {other, written}}, kLogAnySlip + 2);
    }
  }
  for (const Rule& rule : rules) {
    float& known = all.try_emplace({rule.written, rule.meant}, rule.logProbability).first->second;
    known = std::max(known, rule.logProbability);
  }
  for (const auto& [change, logProbability] : all) {
    rules_[change.first].push_back({change.second, change.first, logProbability});
  }
  for (auto& [written, choices] : rules_) {
    std::ranges::stable_sort(choices, std::greater(), &Rule::logProbability);
  }
}

std::vector<MisspellingModel::Source> MisspellingModel::sourcesOf(const std::string& key,
                                                                  const Dictionary& dictionary,
                                                                  bool thorough) const {
  const std::string written = '^' + key + '$';
  std::vector<Beam> beams(written.size() + 1, thorough ? Beam{40, 15} : Beam{12, 11});
  beams[0].add({0, 0, dictionary.bestUnder(0)});
  for (size_t end = 1; end <= written.size(); ++end) {
    for (size_t size = 1; size <= std::min(end, kLongestRule); ++size) {
      const auto found = rules_.find(written.substr(end - size, size));
      if (found == rules_.end()) continue;
      extend(beams[end - size], found->second, dictionary, end == written.size(), beams[end]);
    }
    beams[end].prune();
  }
  std::vector<Source> sources;
  for (const State& state : beams.back().states) {
    const Dictionary::Entry* entry = dictionary.entryAt(state.node);
    if (entry->key != key) sources.push_back({entry, state.logProbability});
  }
  return sources;
}

float MisspellingModel::logProbability(const std::string& written, const std::string& meant) const {
  const std::string from = '^' + meant + '$';
  const std::string to = '^' + written + '$';
  // By the letters used up of each.
  Eigen::ArrayXXf best =
      Eigen::ArrayXXf::Constant(std::ssize(from) + 1, std::ssize(to) + 1, -1e30F);
  best(0, 0) = 0;
  for (int start = 0; start < std::ssize(to); ++start) {
    for (int size = 1; size <= std::min<int64_t>(kLongestRule, std::ssize(to) - start); ++size) {
      const auto found = rules_.find(to.substr(start, size));
      if (found == rules_.end()) continue;
      for (int used = 0; used < std::ssize(from); ++used) {
        if (best(used, start) < best.col(start).maxCoeff() - 10) continue;
        for (const Rule& rule : found->second) {
          if (!std::string_view(from).substr(used).starts_with(rule.meant)) continue;
          float& reached = best(used + std::ssize(rule.meant), start + size);
          reached = std::max(reached, best(used, start) + rule.logProbability);
        }
      }
    }
  }
  return best(std::ssize(from), std::ssize(to));
}

}  // namespace penmark::lexicon
