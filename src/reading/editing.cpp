#include "reading/editing.h"

#include <algorithm>

namespace penmark::reading {
namespace {

template <typename Item>
auto iteratorAt(std::vector<Item>& items, size_t index) {
  return items.begin() + static_cast<std::ptrdiff_t>(index);
}

void dropEmptyLines(Page& page) {
  std::erase_if(page.lines, [](const Line& line) { return line.words.empty(); });
}

float middleOf(const cv::Rect2f& box) {
  return box.y + box.height / 2;
}

Word unread(const cv::Rect2f& box, const Word& before) {
  return {.box = box, .kind = before.kind, .corrected = before.corrected, .placedByHand = true};
}

bool mostlyShared(const cv::Rect2f& one, const cv::Rect2f& other) {
  return (one & other).area() > 0.5F * std::min(one.area(), other.area());
}

}  // namespace

Place insertWord(Page& page, Word word) {
  const cv::Rect2f box = page.upright(word.box);
  std::optional<size_t> home;
  float nearest = HUGE_VALF;
  size_t linesAbove = 0;
  for (const Place place : page.places()) {
    const cv::Rect2f other = page.upright(page.at(place).box);
    const float rise = std::abs(middleOf(other) - middleOf(box));
    const float distance = std::max({0.F, other.x - box.br().x, box.x - other.br().x}) + 4 * rise;
    if (rise < std::max(box.height, other.height) / 2 && distance < nearest)
      std::tie(home, nearest) = std::pair{place.line, distance};
    if (middleOf(other) < middleOf(box)) linesAbove = place.line + 1;
  }
  if (!home) page.lines.emplace(iteratorAt(page.lines, linesAbove));
  const size_t line = home.value_or(linesAbove);
  std::vector<Word>& words = page.lines[line].words;
  const auto next = std::ranges::find_if(
      words, [&](const Word& other) { return page.upright(other.box).x > box.x; });
  const Place place{line, static_cast<size_t>(next - words.begin())};
  words.insert(next, std::move(word));
  return place;
}

Place drawBox(Page& page, const cv::Rect2f& box) {
  return insertWord(page, unread(box, {}));
}

Place moveBox(Page& page, Place place, const cv::Rect2f& box) {
  Word moved = unread(box, page.at(place));
  if (mostlyShared(box, page.at(place).box)) {
    page.at(place) = std::move(moved);
    return place;
  }
  removeBox(page, place);
  return insertWord(page, std::move(moved));
}

void removeBox(Page& page, Place place) {
  page.removed.push_back(page.at(place).box);
  std::vector<Word>& words = page.lines[place.line].words;
  words.erase(iteratorAt(words, place.word));
  dropEmptyLines(page);
}

void splitBox(Page& page, Place place, float share) {
  const Word whole = page.at(place);
  cv::Rect2f left = page.upright(whole.box);
  cv::Rect2f right = left;
  left.width *= share;
  right.x += left.width;
  right.width -= left.width;
  Word first = unread(page.original(left), whole);
  Word second = unread(page.original(right), whole);
  if (whole.corrected) {
    // Typed text is kept whole. Its first space, if it has one, says where it divides.
    const size_t space = std::min(whole.text().find(' '), whole.text().size());
    first.corrected = whole.text().substr(0, space);
    second.corrected =
        space < whole.text().size() ? std::optional(whole.text().substr(space + 1)) : std::nullopt;
  }
  page.at(place) = std::move(first);
  std::vector<Word>& words = page.lines[place.line].words;
  words.insert(iteratorAt(words, place.word + 1), std::move(second));
}

void mergeWithNext(Page& page, Place place) {
  const Place next{place.line, place.word + 1};
  if (!page.holds(next)) return;
  const Word& one = page.at(place);
  const Word& other = page.at(next);
  Word merged = unread(one.box | other.box, one);
  if (one.corrected || other.corrected) merged.corrected = one.text() + other.text();
  page.at(place) = std::move(merged);
  std::vector<Word>& words = page.lines[place.line].words;
  words.erase(iteratorAt(words, next.word));
}

void takeCandidate(Word& word, size_t index) {
  const std::string_view letters = lexicon::withoutOuterPunctuation(word.written);
  word.corrected = std::string(word.written)
                       .replace(letters.data() - word.written.data(), letters.size(),
                                word.candidates.at(index).word);
}

Page withPersonsWork(Page fresh, const Page& old) {
  std::vector<Word> kept;
  std::vector<cv::Rect2f> taken = fresh.removed = old.removed;
  for (const Place place : old.places()) {
    const Word& word = old.at(place);
    if (!word.corrected && !word.placedByHand) continue;
    kept.push_back(word);
    taken.push_back(word.box);
  }
  // Each goes in while the words that it replaces still mark its line.
  for (Word& word : kept) insertWord(fresh, std::move(word));
  for (Line& line : fresh.lines) {
    std::erase_if(line.words, [&](const Word& word) {
      return !word.corrected && !word.placedByHand &&
             std::ranges::any_of(
                 taken, [&](const cv::Rect2f& box) { return mostlyShared(box, word.box); });
    });
  }
  dropEmptyLines(fresh);
  return fresh;
}

Page withCorrectionsOfSameInk(Page fresh, const Page& old) {
  const std::vector<Place> places = fresh.places();
  for (const Place before : old.places()) {
    const Word& word = old.at(before);
    if (!word.corrected) continue;
    const auto same = std::ranges::find_if(places, [&](Place place) {
      return cv::jaccardDistance(fresh.at(place).box, word.box) < 0.05;
    });
    if (same != places.end()) fresh.at(*same).corrected = word.corrected;
  }
  return fresh;
}

}  // namespace penmark::reading
