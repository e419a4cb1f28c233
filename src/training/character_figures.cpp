#include "training/character_figures.h"

#include <algorithm>

#include "imaging/parallel.h"
#include "lexicon/ascii.h"
#include "training/glyph_writer.h"
#include "training/numbers.h"

namespace penmark::training {
namespace {

constexpr size_t kNumbersOfAKind = 1000;

struct NumberWriter {
  explicit NumberWriter(const Path& dev)
      : pictures(readCharacterPictures(dev / "characters")),
        pen(wholeSets(readInkSamples(dev / "ink-characters.jsonl"), "0123456789"), {}) {}

  CharacterPictures pictures;
  GlyphWriter pen;
};

}  // namespace

Figures characterFigures(const reading::Engine& engine, const Path& dev) {
  Ratio digits;
  Ratio letters;
  for (const auto& [character, pictures] : readCharacterPictures(dev / "characters")) {
    const bool digit = lexicon::isDigit(character);
    const std::string_view alphabet =
        digit ? nets::kLetters.substr(52) : nets::kLetters.substr(0, 26);
    const lexicon::Frames seen =
        lexicon::fold(reading::classifyLetters(engine.letters(), pictures), alphabet);
    for (const auto& row : seen.probabilities.rowwise()) {
      int best = 0;
      row.tail(alphabet.size()).maxCoeff(&best);
      (digit ? digits : letters).add(alphabet[best] == lexicon::small(character) ? 1 : 0);
    }
  }
  return {{"digits", digits.percent()}, {"letters", letters.percent()}};
}

Figures numberFigures(const reading::Engine& engine, const Path& dev, std::ostream& mistakes) {
  const NumberWriter writer(dev);
  enum Way { kApart, kTouching, kPen, kWays };
  std::vector<std::pair<std::string, std::string>> read(kWays * kNumbersOfAKind);
  imaging::forEachInParallel(read.size(), [&](size_t index) {
    Random random{index};
    const std::string digits = anyDigits(random);
    const reading::ReadOptions options{.extent = reading::Extent::kWord, .candidates = 0};
    const reading::Page page =
        index % kWays == kPen ? engine.readInk(writer.pen.writeInk(digits, random), options)
                              : engine.readImage(writeDigits(digits, writer.pictures,
                                                             index % kWays == kTouching, random),
                                                 options);
    read[index] = {digits, page.lines.empty() ? "" : page.lines[0].text()};
  });
  std::array<Ratio, kWays> exact;
  for (size_t index = 0; const auto& [digits, written] : read) {
    const size_t way = index++ % kWays;
    exact.at(way).add(digits == written ? 1 : 0);
    if (digits != written)
      mistakes << std::array{"apart", "touching", "pen"}.at(way) << '\t' << digits << '\t'
               << written << '\n';
  }
  return {{"scanned", (exact[kApart].percent() + exact[kTouching].percent()) / 2},
          {"apart", exact[kApart].percent()},
          {"touching", exact[kTouching].percent()},
          {"pen", exact[kPen].percent()}};
}

std::vector<SpellingCase> shortAnswerCases(const reading::Engine& engine, const Path& dev) {
  const NumberWriter writer(dev);
  std::vector<InkSample> letters = readInkSamples(dev / "ink-characters.jsonl");
  std::erase_if(letters,
                [](const InkSample& sample) { return !lexicon::isLetter(sample.text.at(0)); });
  std::vector<SpellingCase> cases(2 * kNumbersOfAKind);
  imaging::forEachInParallel(cases.size(), [&](size_t index) {
    Random random{index};
    const bool number = index % 2 == 0;
    const InkSample& letter = random.pick(letters);
    const std::string text = number ? anyDigits(random) : letter.text;
    std::string expected = text;
    while (index % 4 >= 2 && comparable(expected) == comparable(text))
      expected[random.index(text.size())] =
          random.pick(number ? nets::kLetters.substr(52) : nets::kLetters.substr(0, 26));
    const classroom::Writing writing =
        number ? classroom::writingIn(
                     engine, writeDigits(text, writer.pictures, random.chance(0.5F), random))
               : classroom::writingIn(engine, letter.strokes);
    cases[index] = {"short", text, expected, classroom::judge(engine, writing, {{expected}})};
  });
  return cases;
}

}  // namespace penmark::training
