#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "lexicon/frames.h"

namespace penmark::lexicon {

/// Words in a trie over their keys. Node 0 is the root, and a node's children lie side by side.
class Dictionary {
 public:
  struct Entry {
    /// As shown.
    std::string spelling;
    /// The logarithm of how often the word is used.
    float logWeight = 0;
    /// keyOf(spelling), if left empty.
    std::string key = {};
  };
  static constexpr int kNone = -1;

  /// Of entries with one key, the heaviest is kept. Those with an empty key are dropped.
  explicit Dictionary(std::vector<Entry> entries = {});

  size_t size() const { return entries_.size(); }
  /// Null if absent.
  const Entry* find(std::string_view key) const;

  /// kNone if no word continues that way. `letter` is from kKeyAlphabet.
  int child(int node, char letter) const {
    const Node& parent = nodes_[node];
    const uint64_t bit = bitOf(letter);
    if ((parent.letters & bit) == 0) return kNone;
    return parent.firstChild + std::popcount(parent.letters & (bit - 1));
  }
  /// The word that ends at the node, or null.
  const Entry* entryAt(int node) const {
    return nodes_[node].entry == kNone ? nullptr : &entries_[nodes_[node].entry];
  }
  /// The logWeight of the heaviest word at or under the node.
  float bestUnder(int node) const { return nodes_[node].bestUnder; }

 private:
  struct Node {
    uint64_t letters = 0;
    int32_t firstChild = 0;
    int32_t entry = kNone;
    float bestUnder = -1e30F;
  };

  /// In ASCII order, which is the order of the sorted keys.
  static constexpr uint64_t bitOf(char letter) {
    return uint64_t{1} << static_cast<unsigned>(letter >= 'a' ? letter - 'a' + 32 : letter - '\'');
  }

  std::vector<Entry> entries_;
  std::vector<Node> nodes_;
};

}  // namespace penmark::lexicon
