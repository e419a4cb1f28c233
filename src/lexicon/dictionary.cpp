#include "lexicon/dictionary.h"

#include <algorithm>

namespace penmark::lexicon {

Dictionary::Dictionary(std::vector<Entry> entries) : nodes_(1) {
  std::vector<Entry*> order;
  for (Entry& entry : entries) {
    entry.key = keyOf(entry.key.empty() ? entry.spelling : entry.key);
    if (!entry.key.empty()) order.push_back(&entry);
  }
  // A merge sort, because the input is mostly runs that are sorted already.
  std::ranges::stable_sort(order, [](const Entry* one, const Entry* other) {
    const int byKey = one->key.compare(other->key);
    return byKey != 0 ? byKey < 0 : one->logWeight > other->logWeight;
  });
  entries_.reserve(order.size());
  for (Entry* entry : order) {
    if (entries_.empty() || entries_.back().key != entry->key)
      entries_.push_back(std::move(*entry));
  }

  struct Branch {
    size_t node, first, end, depth;
  };
  std::vector<Branch> pending{{0, 0, entries_.size(), 0}};
  while (!pending.empty()) {
    auto [index, first, end, depth] = pending.back();
    pending.pop_back();
    Node node{.firstChild = static_cast<int32_t>(nodes_.size())};
    for (size_t i = first; i < end; ++i)
      node.bestUnder = std::max(node.bestUnder, entries_[i].logWeight);
    if (first < end && entries_[first].key.size() == depth)
      node.entry = static_cast<int32_t>(first++);
    while (first < end) {
      const char letter = entries_[first].key[depth];
      size_t next = first;
      while (next < end && entries_[next].key[depth] == letter) ++next;
      node.letters |= bitOf(letter);
      pending.push_back({nodes_.size(), first, next, depth + 1});
      nodes_.emplace_back();
      first = next;
    }
    nodes_[index] = node;
  }
}

const Dictionary::Entry* Dictionary::find(std::string_view key) const {
  const auto found = std::ranges::lower_bound(entries_, key, {}, &Entry::key);
  return found != entries_.end() && found->key == key ? &*found : nullptr;
}

}  // namespace penmark::lexicon
