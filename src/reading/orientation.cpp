#include "reading/orientation.h"

#include "imaging/parallel.h"
#include "lexicon/ascii.h"

namespace penmark::reading {
namespace {

constexpr size_t kPhrasesTried = 6;

}  // namespace

float legibleLetters(const std::vector<Line>& lines) {
  float legible = 0;
  for (const Line& line : lines) {
    for (const Word& word : line.words) {
      // Not digits: letters that are upside down make convincing numbers.
      const auto letters =
          static_cast<float>(std::ranges::count_if(word.written, lexicon::isLetter));
      if (letters >= 3) legible += letters * word.confidence * (word.inDictionary ? 1 : 0.3F);
    }
  }
  return legible;
}

bool isPlainlyUpright(const std::vector<Line>& lines) {
  size_t letters = 0;
  for (const Line& line : lines) {
    for (const Word& word : line.words) letters += word.written.size();
  }
  return legibleLetters(lines) > 4 + 0.2F * static_cast<float>(letters);
}

int bestQuarterTurns(const imaging::CleanPage& page,
                     const std::function<std::vector<Line>(const std::vector<Phrase>&)>& read) {
  const cv::Mat1b mask = page.ink.labels > 0;
  const std::vector<float> legible =
      imaging::mapInParallel(std::vector{0, 1, 2, 3}, [&](int turns) {
        const SortedInk ink{imaging::findComponents(imaging::turned(mask, turns), 1), {}};
        const auto lines = linesOfComponents(ink.ink, imaging::leftToRight(ink.ink.pieces));
        return legibleLetters(
            read(phrasesOnPage(imaging::turned(page.grey, turns), ink, lines, kPhrasesTried)));
      });
  const auto best = std::ranges::max_element(legible);
  return *best > 2 * legible[0] + 2 ? static_cast<int>(best - legible.begin()) : 0;
}

}  // namespace penmark::reading
