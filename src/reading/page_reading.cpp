#include "reading/page_reading.h"

#include <algorithm>

#include "lexicon/ascii.h"
#include "reading/editing.h"

namespace penmark::reading {
namespace {

/// More than this outside the detector's boxes is a picture or a desk, and only costs time.
constexpr size_t kMostMissedPhrases = 40;

/// Pictures and dirt read as a letter or two, or as nonsense.
bool standsWithoutDetector(const Word& word) {
  const std::string key = lexicon::keyOf(word.written);
  if (key.size() >= 3) return word.confidence > (key.size() > 3 ? 0.02F : 0.15F);
  // Any stray stem reads as one of these.
  const bool stems = key.find_first_not_of("1il") == std::string::npos;
  const bool meaningful = key.size() == 2 || (key.size() == 1 && lexicon::isDigit(key[0]));
  return meaningful && !stems && word.inDictionary && word.confidence > kSure;
}

/// Print is easy to read. Beside handwriting, what is not is more of the same hand.
void reclaimHandwriting(Line& line) {
  if (std::ranges::count(line.words, Kind::kHandwritten, &Word::kind) < 2) return;
  for (Word& word : line.words) {
    const bool hard =
        word.confidence < kSure && std::ranges::count_if(word.written, lexicon::isLetter) >= 2;
    if (hard) word.kind = Kind::kHandwritten;
  }
}

}  // namespace

std::vector<Line> readCleanPage(const Engine& engine, const imaging::CleanPage& page,
                                const ReadOptions& options) {
  if (options.finder == Finder::kDetector)
    return readDetected(engine, page, detectWords(engine.detector(), page), options);
  const auto lines = linesOfComponents(page.ink, imaging::leftToRight(page.ink.pieces));
  return engine.readPhrases(phrasesOnPage(page.grey, {page.ink, {}}, lines), options);
}

std::vector<Line> readDetected(const Engine& engine, const imaging::CleanPage& page,
                               const std::vector<nets::Box>& boxes, const ReadOptions& options) {
  const SortedInk ink = sortInk(page.ink, boxes);
  imaging::Group words;
  imaging::Group loose;
  for (int index = 0; index < std::ssize(ink.kinds); ++index) {
    const bool speck = ink.ink.pieces[index].box.height < kLeastLetterHeight;
    (ink.kinds[index] && !speck ? words : loose).push_back(index);
  }
  const auto lines = imaging::groupWordsIntoLines(ink.ink.pieces, words, loose);
  const auto missed =
      phrasesOnPage(page.grey, ink, linesOfComponents(ink.ink, loose), kMostMissedPhrases);
  Page read{page.grey.size(), engine.readPhrases(phrasesOnPage(page.grey, ink, lines), options)};
  std::ranges::for_each(read.lines, reclaimHandwriting);
  for (Line& line : engine.readPhrases(missed, options)) {
    for (Word& word : line.words) {
      if (standsWithoutDetector(word)) insertWord(read, std::move(word));
    }
  }
  return read.lines;
}

}  // namespace penmark::reading
