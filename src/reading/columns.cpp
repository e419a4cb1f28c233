#include "reading/columns.h"

#include <algorithm>
#include <cmath>
#include <span>

#include "lexicon/ascii.h"

namespace penmark::reading {
namespace {

constexpr size_t kFewestLines = 3;
/// In word heights.
constexpr float kNarrowestGutter = 1.2F;
constexpr float kRaggedness = 0.6F;

/// A strip without words through the lines from `first` up to `end`.
struct Gutter {
  float left = 0;
  float right = 0;
  size_t first = 0;
  size_t end = 0;

  bool isLeft(const Word& word) const { return word.box.x < left; }
};

float medianHeight(const std::vector<Line>& lines) {
  std::vector<float> heights;
  for (const Line& line : lines) {
    for (const Word& word : line.words) heights.push_back(word.box.height);
  }
  std::ranges::sort(heights);
  return heights[heights.size() / 2];
}

/// Narrows the gutter to pass through the line. False, and no change, if too little is left.
bool passThrough(Gutter& gutter, const Line& line, float narrowest) {
  Gutter narrowed = gutter;
  for (const Word& word : line.words) {
    if (word.box.br().x <= narrowed.left || word.box.x >= narrowed.right) continue;
    if (narrowed.right - word.box.br().x >= std::min(narrowest, word.box.x - narrowed.left)) {
      narrowed.left = word.box.br().x;
    } else {
      narrowed.right = word.box.x;
    }
  }
  if (narrowed.right - narrowed.left < narrowest) return false;
  gutter = narrowed;
  return true;
}

/// What one side of a gutter holds.
struct Side {
  size_t lines = 0;
  size_t printedWords = 0;
  size_t handwrittenWords = 0;

  void add(std::span<const Word> words) {
    lines += words.empty() ? 0 : 1;
    for (const Word& word : words) {
      if (std::ranges::count_if(word.written, lexicon::isLetter) < 2) continue;
      ++(word.kind == Kind::kPrinted ? printedWords : handwrittenWords);
    }
  }
  bool isText() const {
    return lines >= kFewestLines && 2 * (printedWords + handwrittenWords) > lines;
  }
  bool isPrinted() const { return 3 * handwrittenWords < lines; }
};

/// How many lines the shorter of the two columns has; 0 if they are not columns.
size_t strengthOf(const Gutter& gutter, const std::vector<Line>& lines, float height) {
  Side left;
  Side right;
  size_t flush = 0;
  for (const Line& line : std::span(lines).subspan(gutter.first, gutter.end - gutter.first)) {
    const auto split =
        std::ranges::find_if_not(line.words, [&](const Word& word) { return gutter.isLeft(word); });
    left.add({line.words.begin(), split});
    right.add({split, line.words.end()});
    if (split != line.words.end() && split->box.x < gutter.right + 2 * kRaggedness * height)
      ++flush;
  }
  // Wide spaces can line up by chance over a few lines, but they leave a narrow strip.
  const bool plain = std::min(left.lines, right.lines) >= 3 * kFewestLines ||
                     gutter.right - gutter.left > 2.5F * height;
  const bool columns = left.isText() && right.isText() && left.isPrinted() == right.isPrinted() &&
                       plain && 3 * flush >= 2 * right.lines;
  return columns ? std::min(left.lines, right.lines) : 0;
}

/// The gutter between the longest columns, or one through no lines.
Gutter findGutter(const std::vector<Line>& lines) {
  const float height = medianHeight(lines);
  const float narrowest = kNarrowestGutter * height;
  Gutter best;
  size_t bestStrength = 0;
  const auto consider = [&](float left, float right, size_t index) {
    Gutter gutter{left, right, index, index + 1};
    while (gutter.end < lines.size() && passThrough(gutter, lines[gutter.end], narrowest))
      ++gutter.end;
    while (gutter.first > 0 && passThrough(gutter, lines[gutter.first - 1], narrowest))
      --gutter.first;
    if (const size_t strength = strengthOf(gutter, lines, height); strength > bestStrength)
      std::tie(best, bestStrength) = std::pair{gutter, strength};
  };
  for (size_t index = 0; index < lines.size(); ++index) {
    float right = -HUGE_VALF;
    for (const Word& word : lines[index].words) {
      if (word.box.x - right >= narrowest)
        consider(std::max(right, word.box.x - 6 * height), word.box.x, index);
      right = std::max(right, word.box.br().x);
    }
  }
  return best;
}

/// What lies below, right of, left of and above the gutter: reading order, backwards.
std::array<std::vector<Line>, 4> partsAround(const Gutter& gutter, std::vector<Line> block) {
  std::array<std::vector<Line>, 4> parts;
  for (size_t index = 0; index < block.size(); ++index) {
    std::array<Line, 4> shares;
    for (Word& word : block[index].words) {
      const int part = index >= gutter.end    ? 0
                       : index < gutter.first ? 3
                       : gutter.isLeft(word)  ? 2
                                              : 1;
      shares.at(part).words.push_back(std::move(word));
    }
    for (size_t part = 0; part < 4; ++part) {
      if (!shares.at(part).words.empty()) parts.at(part).push_back(std::move(shares.at(part)));
    }
  }
  return parts;
}

}  // namespace

std::vector<Line> inColumnOrder(std::vector<Line> lines) {
  std::vector<Line> ordered;
  std::vector<std::vector<Line>> pending{std::move(lines)};
  while (!pending.empty()) {
    std::vector<Line> block = std::move(pending.back());
    pending.pop_back();
    const Gutter gutter = block.size() < kFewestLines ? Gutter() : findGutter(block);
    if (gutter.first == gutter.end) {
      std::ranges::move(block, std::back_inserter(ordered));
      continue;
    }
    std::ranges::move(partsAround(gutter, std::move(block)), std::back_inserter(pending));
  }
  return ordered;
}

}  // namespace penmark::reading
