#include "lexicon/beam_search.h"

#include <algorithm>
#include <cmath>

namespace penmark::lexicon {
namespace {

/// Tempered, or rare words would be lost before their last letters could speak for them.
double priorOf(float logWeight) {
  return std::exp(0.6F * std::max(logWeight, -80.F));
}

struct Prefix {
  int node = 0;
  int lastColumn = 0;
  /// The probabilities of its paths that end in a blank and in its last letter.
  double endsBlank = 0;
  double endsLetter = 0;
  double weight = 1;

  double score() const { return (endsBlank + endsLetter) * weight; }
};

/// A lambda is inlined into a sort, and a pointer to a member is not.
constexpr auto kScore = [](const Prefix& prefix) { return prefix.score(); };

/// A trie of every string, grown as it is walked.
class AnyString {
 public:
  int child(int node, char letter) {
    for (int known = steps_[node].lastChild; known != 0; known = steps_[known].elder) {
      if (steps_[known].letter == letter) return known;
    }
    steps_.push_back({node, letter, steps_[node].lastChild});
    return steps_[node].lastChild = static_cast<int>(steps_.size()) - 1;
  }
  static float bestUnder(int /*node*/) { return 0; }

  std::string textOf(int node) const {
    std::string text;
    for (; node != 0; node = steps_[node].parent) text += steps_[node].letter;
    return {text.rbegin(), text.rend()};
  }

 private:
  struct Step {
    int parent = 0;
    char letter = 0;
    /// The parent's child before this one.
    int elder = 0;
    int lastChild = 0;
  };
  std::vector<Step> steps_ = std::vector<Step>(1);
};

/// Adds up the prefixes that reach one node, and keeps the best.
void prune(std::vector<Prefix>& beam, size_t width) {
  if (beam.empty()) return;
  std::ranges::sort(beam, {}, &Prefix::node);
  size_t kept = 0;
  for (size_t i = 1; i < beam.size(); ++i) {
    if (beam[i].node != beam[kept].node) {
      beam[++kept] = beam[i];
    } else {
      beam[kept].endsBlank += beam[i].endsBlank;
      beam[kept].endsLetter += beam[i].endsLetter;
    }
  }
  beam.resize(kept + 1);
  width = std::min(width, beam.size());
  std::ranges::nth_element(beam, beam.begin() + static_cast<std::ptrdiff_t>(width) - 1,
                           std::greater(), kScore);
  beam.resize(width);
}

/// Against underflow.
void rescale(std::vector<Prefix>& beam) {
  const double scale = std::max(std::ranges::max(beam, {}, kScore).score(), 1e-200);
  for (Prefix& prefix : beam) {
    prefix.endsBlank /= scale;
    prefix.endsLetter /= scale;
  }
}

/// Letters less likely than `leastLetter` in a frame start nothing there.
std::vector<Prefix> search(const Frames& frames, auto& trie, size_t width, float leastLetter) {
  std::vector<Prefix> beam{{0, 0, 1, 0, priorOf(trie.bestUnder(0))}};
  std::vector<Prefix> next;
  std::vector<int> likely;
  for (int frame = 0; frame < frames.count(); ++frame) {
    const auto row = frames.probabilities.row(frame);
    likely.clear();
    for (int column = 1; column < row.size(); ++column) {
      if (row[column] >= leastLetter) likely.push_back(column);
    }
    next.clear();
    double worstKept = HUGE_VAL;
    for (const Prefix& prefix : beam) {
      next.push_back({prefix.node, prefix.lastColumn,
                      (prefix.endsBlank + prefix.endsLetter) * row[0],
                      prefix.endsLetter * row[prefix.lastColumn], prefix.weight});
      worstKept = std::min(worstKept, next.back().score());
    }
    const double floor = beam.size() < width ? 0 : worstKept / 10;
    for (const Prefix& prefix : beam) {
      for (const int column : likely) {
        const double ways = row[column] * (prefix.endsBlank +
                                           (column == prefix.lastColumn ? 0 : prefix.endsLetter));
        if (ways * prefix.weight <= floor) continue;
        const int node = trie.child(prefix.node, frames.alphabet[column - 1]);
        if (node == Dictionary::kNone) continue;
        next.push_back({node, column, 0, ways, priorOf(trie.bestUnder(node))});
      }
    }
    prune(next, width);
    rescale(next);
    std::swap(beam, next);
  }
  std::ranges::sort(beam, std::greater(), kScore);
  return beam;
}

std::vector<Prefix> search(const LetterTree& tree, auto& trie, size_t width, float leastLetter) {
  // The prefixes that end before each piece.
  std::vector<std::vector<Prefix>> beams(tree.pieces() + 1);
  beams[0] = {{0, 0, 1, 0, priorOf(trie.bestUnder(0))}};
  for (int index = 0; index < tree.steps.count(); ++index) {
    const auto [first, end] = tree.runs[index];
    const auto row = tree.steps.probabilities.row(index);
    if (end == first + 1) prune(beams[first], width);
    for (int column = 0; column < row.size(); ++column) {
      if (row[column] < leastLetter) continue;
      for (const Prefix& prefix : beams[first]) {
        const int node =
            column == 0 ? prefix.node : trie.child(prefix.node, tree.steps.alphabet[column - 1]);
        if (node != Dictionary::kNone)
          beams[end].push_back(
              {node, 0, prefix.endsBlank * row[column], 0, priorOf(trie.bestUnder(node))});
      }
    }
  }
  prune(beams.back(), width);
  std::ranges::sort(beams.back(), std::greater(), kScore);
  return beams.back();
}

std::vector<std::string> anyStrings(const auto& frames, int beamWidth) {
  AnyString trie;
  std::vector<std::string> texts;
  for (const Prefix& prefix : search(frames, trie, beamWidth, 2e-3F)) {
    texts.push_back(trie.textOf(prefix.node));
  }
  return texts;
}

std::vector<const Dictionary::Entry*> dictionaryWords(const auto& frames,
                                                      const Dictionary& dictionary, int beamWidth) {
  std::vector<Prefix> beam = search(frames, dictionary, beamWidth, 2e-6F);
  std::erase_if(beam,
                [&](const Prefix& prefix) { return dictionary.entryAt(prefix.node) == nullptr; });
  for (Prefix& prefix : beam) prefix.weight = priorOf(dictionary.entryAt(prefix.node)->logWeight);
  std::ranges::sort(beam, std::greater(), kScore);
  std::vector<const Dictionary::Entry*> entries;
  entries.reserve(beam.size());
  for (const Prefix& prefix : beam) entries.push_back(dictionary.entryAt(prefix.node));
  return entries;
}

}  // namespace

std::vector<std::string> searchFreely(const Frames& frames, int beamWidth) {
  return anyStrings(frames, beamWidth);
}

std::vector<std::string> searchFreely(const LetterTree& tree, int beamWidth) {
  return anyStrings(tree, beamWidth);
}

std::vector<const Dictionary::Entry*> searchDictionary(const Frames& frames,
                                                       const Dictionary& dictionary,
                                                       int beamWidth) {
  return dictionaryWords(frames, dictionary, beamWidth);
}

std::vector<const Dictionary::Entry*> searchDictionary(const LetterTree& tree,
                                                       const Dictionary& dictionary,
                                                       int beamWidth) {
  return dictionaryWords(tree, dictionary, beamWidth);
}

}  // namespace penmark::lexicon
