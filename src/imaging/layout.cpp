#include "imaging/layout.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace penmark::imaging {
namespace {

float gapBetween(float start, float size, float otherStart, float otherSize) {
  return std::max({0.F, start - otherStart - otherSize, otherStart - start - size});
}

float gapAcross(const cv::Rect2f& one, const cv::Rect2f& other) {
  return gapBetween(one.x, one.width, other.x, other.width);
}

void sortLeftToRight(std::span<const Piece> pieces, Group& group) {
  std::ranges::stable_sort(group, {}, [&](int index) { return pieces[index].box.x; });
}

Group allOf(std::span<const Piece> pieces) {
  Group all(pieces.size());
  std::iota(all.begin(), all.end(), 0);
  return all;
}

/// A line as it grows to the right. Its middle and height follow its latest pieces.
struct Line {
  Group members;
  cv::Rect2f box;
  float middle = 0;
  float height = 0;
  float weight = 0;
  float lastMiddle = 0;
  /// The width of its pieces together.
  float length = 0;

  void add(int index, const Piece& piece) {
    const float size = std::max(piece.box.width, piece.box.height / 2);
    weight = std::min(weight, 3 * height) + size;
    middle += (piece.middle - middle) * size / weight;
    height += (piece.box.height - height) * size / weight;
    length += size;
    lastMiddle = piece.middle;
    box = members.empty() ? piece.box : box | piece.box;
    members.push_back(index);
  }
};

/// Under 1 if a component or stroke may continue the line.
float letterMisfit(const Line& line, const Piece& piece) {
  if (std::abs(piece.middle - line.middle) > line.height + piece.box.height) return HUGE_VALF;
  const float tolerance = 0.3F * (line.height + piece.box.height) +
                          0.25F * std::min(line.height, piece.box.height) +
                          std::min(0.02F * gapAcross(line.box, piece.box), 0.2F * line.height);
  return std::abs(piece.middle - line.middle) / tolerance;
}

/// The same for a whole word. Short words are allowed as much as those of `usualHeight`.
float wordMisfit(const Line& line, const Piece& word, float usualHeight) {
  if (line.box.br().x - word.box.x > word.box.width / 2) return HUGE_VALF;
  const float height = (line.height + word.box.height) / 2;
  // On a slope the line's middle lags behind its last word.
  return std::min(std::abs(word.middle - line.middle), std::abs(word.middle - line.lastMiddle)) /
         (0.7F * std::clamp(usualHeight, height, 1.5F * height));
}

std::vector<Line> chain(std::span<const Piece> pieces, Group letters, const auto& misfitOf) {
  sortLeftToRight(pieces, letters);
  std::vector<Line> lines;
  for (const int index : letters) {
    const Piece& piece = pieces[index];
    Line* best = nullptr;
    float bestCost = HUGE_VALF;
    for (Line& line : lines) {
      const float misfit = misfitOf(line, piece);
      if (misfit >= 1) continue;
      // A long line nearby beats a stray mark that happens to be level.
      const float cost = misfit +
                         std::min(0.5F, 0.05F * gapAcross(line.box, piece.box) / line.height) +
                         (line.length < 2 * line.height ? 0.2F : 0);
      if (cost < bestCost) std::tie(best, bestCost) = std::pair{&line, cost};
    }
    (best != nullptr ? *best : lines.emplace_back()).add(index, piece);
  }
  return lines;
}

/// How far a small piece is from the line's letters, in their heights.
float distanceTo(const Line& line, std::span<const Piece> pieces, const Piece& small) {
  const float height = line.height;
  if (gapBetween(line.box.y, line.box.height, small.box.y, small.box.height) > 2 * height)
    return HUGE_VALF;
  float nearest = HUGE_VALF;
  for (const int index : line.members) {
    const Piece& letter = pieces[index];
    // Dots float further above their letters than anything hangs below.
    const float rise = letter.middle - small.middle;
    const float away = std::max(0.F, std::abs(rise) - std::max(height, letter.box.height) / 2);
    nearest = std::min(nearest,
                       std::hypot(gapAcross(letter.box, small.box), rise > 0 ? away : 1.6F * away));
  }
  return nearest / height;
}

Line* nearestLine(std::span<Line> lines, std::span<const Piece> pieces, const Piece& small,
                  float within) {
  Line* nearest = nullptr;
  for (Line& line : lines) {
    const float distance = distanceTo(line, pieces, small);
    if (distance < within) std::tie(nearest, within) = std::pair{&line, distance};
  }
  return nearest;
}

/// Gives up short lines that are only the loose tops or tails of a longer one's letters.
void absorbFragments(std::vector<Line>& lines, std::span<const Piece> pieces) {
  std::ranges::stable_sort(lines, std::greater(),
                           [](const Line& line) { return line.length * line.height; });
  for (size_t index = lines.size(); index-- > 1;) {
    std::vector<Line*> hosts;
    for (const int member : lines[index].members) {
      const Piece& piece = pieces[member];
      Line* host = nearestLine(std::span(lines).first(index), pieces, piece, 0.9F);
      if (host == nullptr) break;
      const float reach = piece.box.height < 0.65F * host->height ? 0.9F : 0.35F;
      if (distanceTo(*host, pieces, piece) > reach) break;
      hosts.push_back(host);
    }
    if (hosts.size() < lines[index].members.size()) continue;
    for (size_t i = 0; i < hosts.size(); ++i) hosts[i]->members.push_back(lines[index].members[i]);
    lines.erase(lines.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

/// Under 1 if the piece may belong with the word.
float strayness(const cv::Rect2f& piece, const cv::Rect2f& word) {
  const float height = word.height;
  const bool letter = piece.height > 0.35F * height && piece.height < 1.3F * height;
  const bool mark = piece.height <= 0.35F * height && piece.width < 0.6F * height;
  const bool bitOfRule = piece.width > 2 * piece.height && piece.y > word.y + 0.7F * height;
  if ((!letter && !mark) || bitOfRule) return HUGE_VALF;
  const float rise = std::abs(piece.y + piece.height / 2 - word.y - height / 2) / height;
  return std::max(rise / (letter ? 0.45F : 0.7F),
                  gapAcross(piece, word) / height / (letter ? 1.2F : 0.5F));
}

std::vector<Group> topToBottom(std::span<const Piece> pieces, std::vector<Group> groups) {
  std::vector<std::pair<float, Group>> ordered;
  for (Group& group : groups) {
    sortLeftToRight(pieces, group);
    float middles = 0;
    for (const int index : group) middles += pieces[index].middle;
    ordered.emplace_back(middles / static_cast<float>(group.size()), std::move(group));
  }
  std::ranges::sort(ordered);
  for (size_t i = 0; i < groups.size(); ++i) groups[i] = std::move(ordered[i].second);
  return groups;
}

}  // namespace

Group leftToRight(std::span<const Piece> pieces) {
  Group all = allOf(pieces);
  sortLeftToRight(pieces, all);
  return all;
}

cv::Rect2f boxAround(std::span<const Piece> pieces, const Group& group) {
  cv::Rect2f box;
  for (const int index : group) box |= pieces[index].box;
  return box;
}

float typicalHeight(std::span<const Piece> pieces, const Group& group) {
  std::vector<std::pair<float, float>> heights;
  float total = 0;
  for (const int index : group) {
    const cv::Size2f size = pieces[index].box.size();
    // Neither a long dash nor a tall margin may outweigh the letters.
    heights.emplace_back(size.height, std::min({size.height, 4 * size.width + size.height / 8}) +
                                          std::min(size.width, 2 * size.height));
    total += heights.back().second;
  }
  std::ranges::sort(heights);
  for (const auto& [height, weight] : heights) {
    total -= 2 * weight;
    if (total <= 0) return height;
  }
  return 0;
}

float typicalHeight(std::span<const Piece> pieces) {
  return typicalHeight(pieces, allOf(pieces));
}

std::vector<Group> groupIntoLines(std::span<const Piece> pieces, Group members, float leastHeight) {
  std::vector<Group> groups;
  // What is small and near no letter may be smaller writing, so it goes round again.
  for (Group rest = std::move(members); !rest.empty();) {
    const float least = std::max(leastHeight, 0.4F * typicalHeight(pieces, rest));
    Group letters;
    Group small;
    for (const int index : rest)
      (pieces[index].box.height >= least ? letters : small).push_back(index);
    if (letters.empty()) break;
    std::vector<Line> lines = chain(pieces, letters, letterMisfit);
    for (Line& line : lines) line.height = typicalHeight(pieces, line.members);
    absorbFragments(lines, pieces);

    const size_t first = groups.size();
    for (const Line& line : lines) groups.push_back(line.members);
    rest.clear();
    for (const int index : small) {
      const Line* line = nearestLine(lines, pieces, pieces[index], 1.3F);
      (line != nullptr ? groups[first + (line - lines.data())] : rest).push_back(index);
    }
  }
  return topToBottom(pieces, std::move(groups));
}

std::vector<Group> groupWordsIntoLines(std::span<const Piece> pieces, const Group& words,
                                       Group& loose) {
  const float usualHeight = typicalHeight(pieces, words);
  const std::vector<Line> lines = chain(pieces, words, [&](const Line& line, const Piece& word) {
    return wordMisfit(line, word, usualHeight);
  });
  std::vector<Group> groups;
  std::ranges::transform(lines, std::back_inserter(groups), &Line::members);
  std::erase_if(loose, [&](int index) {
    std::pair<float, size_t> nearest{1, lines.size()};
    for (size_t line = 0; line < lines.size(); ++line) {
      for (const int word : lines[line].members)
        nearest = std::min(nearest, {strayness(pieces[index].box, pieces[word].box), line});
    }
    if (nearest.first < 1) groups[nearest.second].push_back(index);
    return nearest.first < 1;
  });
  return topToBottom(pieces, std::move(groups));
}

std::vector<Group> splitAtGaps(std::span<const Piece> pieces, const Group& line, float widestGap) {
  std::vector<Group> parts;
  float right = -HUGE_VALF;
  for (const int index : line) {
    if (pieces[index].box.x - right > widestGap) parts.emplace_back();
    parts.back().push_back(index);
    right = std::max(right, pieces[index].box.br().x);
  }
  return parts;
}

}  // namespace penmark::imaging
