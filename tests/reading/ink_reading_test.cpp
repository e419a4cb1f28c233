#include <gtest/gtest.h>

#include "tests/support/fixtures.h"
#include "training/ink_writer.h"

namespace penmark::reading {
namespace {

Page readInk(const ink::Ink& strokes, InkMemory* memory = nullptr) {
  return samples::engine().readInk(strokes, {}, memory);
}

ink::Ink joined(ink::Ink one, const ink::Ink& other) {
  one.insert(one.end(), other.begin(), other.end());
  return one;
}

TEST(InkReading, KeepsAMisspellingAndOffersTheWord) {
  const Word word = readInk(samples::penText("freind")).at({});
  EXPECT_EQ(word.written, "freind");
  EXPECT_FALSE(word.inDictionary);
  EXPECT_EQ(word.candidates.at(0).word, "friend");
}

TEST(InkReading, LinesComeInOrderAndLateDotsJoinTheirWords) {
  const Page page = readInk(joined(samples::penText("with its tail", {50, 255}, 36, true),
                                   samples::penText("this little fish", {50, 105}, 36, true)));
  EXPECT_EQ(samples::inSmallLetters(page.text()), "this little fish\nwith its tail\n");
  EXPECT_LT(cv::jaccardDistance(page.at({}).box, ink::bounds(samples::penText("this"))), 0.1);
}

TEST(InkReading, AnyUnitsWork) {
  for (const float size : {0.002F, 4000.F})
    EXPECT_EQ(readInk(samples::penText("brown dog", {-size, size}, size)).text(), "brown dog\n");
}

TEST(InkReading, MemoryChangesNothing) {
  InkMemory memory;
  const ink::Ink first = samples::penText("the red hen");
  const ink::Ink both = joined(first, samples::penText("ran away", {50, 255}));
  for (const ink::Ink& strokes : {first, both, first, ink::Ink()})
    EXPECT_EQ(readInk(strokes, &memory), readInk(strokes));
}

TEST(InkReading, AWordIsRememberedWhileItsLineGrows) {
  InkMemory memory;
  const Word first = readInk(samples::penText("little"), &memory).at({});
  const Page grown = readInk(samples::penText("little red hen"), &memory);
  EXPECT_EQ(grown.text(), readInk(samples::penText("little red hen")).text());
  EXPECT_EQ(grown.at({}).candidates, first.candidates);
}

TEST(InkReading, AFinishedWordKeepsItsReadingThroughItsNeighboursStrokes) {
  // Mirror writing is doubtful.
  ink::Ink strokes = samples::penText("sugars");
  ink::transform(strokes, {-1, 1}, {400, 0});
  InkMemory memory;
  const Word first = readInk(strokes, &memory).at({});
  ASSERT_LT(first.confidence, kSure);
  for (const ink::Stroke& stroke : samples::penText("hill", {first.box.br().x + 60, 105})) {
    strokes.push_back(stroke);
    EXPECT_EQ(readInk(strokes, &memory).at({}).candidates, first.candidates);
  }
}

TEST(InkReading, ALineMayGrowStrokeByStrokeAndHaveItsStartMendedLast) {
  const ink::Ink whole = samples::penText("ship near the harbour wall");
  const size_t firstLetter = samples::penText("s").size();
  InkMemory memory;
  ink::Ink strokes;
  Page page;
  for (const ink::Stroke& stroke : std::span(whole).subspan(firstLetter)) {
    strokes.push_back(stroke);
    page = readInk(strokes, &memory);
  }
  EXPECT_EQ(samples::inSmallLetters(page.text()), "hip near the harbour wall\n");
  page = readInk(joined(strokes, samples::penText("s")), &memory);
  EXPECT_EQ(samples::inSmallLetters(page.text()), "ship near the harbour wall\n");
  ink::eraseIn(strokes, page.at({0, 1}).box);
  EXPECT_EQ(samples::inSmallLetters(readInk(strokes, &memory).text()), "hip the harbour wall\n");
}

TEST(InkReading, StrokesMayBeMadeBackwardsAndInAnyOrder) {
  for (const char* text : {"because", "freind", "quick", "thay"}) {
    ink::Ink word = samples::penText(text);
    std::ranges::reverse(word);
    for (ink::Stroke& stroke : word) std::ranges::reverse(stroke);
    EXPECT_EQ(readInk(word).at({}).written, text);
  }
}

TEST(InkReading, ScribblesGetLowScores) {
  for (uint64_t seed = 100; seed < 120; ++seed) {
    fitting::Random random{seed};
    const Page page = samples::engine().readInk(training::scribble(random), {Extent::kWord});
    for (const Place place : page.places()) {
      EXPECT_LT(page.at(place).confidence, kGuess) << seed;
      for (const auto& candidate : page.at(place).candidates)
        EXPECT_LT(candidate.score, 0.5F) << seed;
    }
  }
}

TEST(InkReading, ACrossedOutWordIsMarked) {
  ink::Ink strokes = samples::penText("the horse");
  const cv::Rect2f horse = readInk(strokes).at({0, 1}).box;
  strokes.push_back({{horse.x - 5, 84}, {horse.br().x + 5, 90}});
  strokes.push_back({{horse.x - 5, 94}, {horse.br().x + 5, 78}});
  EXPECT_EQ(readInk(strokes).text(), "the ###\n");
}

TEST(WordLibrary, FavoursTheWritersOwnWordAndLeavesTheLettersAlone) {
  const ink::Ink strokes = samples::penText("frend");
  const Word plain = readInk(strokes).at({});
  WordLibrary library;
  library.learn(plain.candidates.at(1).word, ink::featuresOf(samples::penText("frend", {}, 50)));
  const auto read = [&] {
    return samples::engine().readInk(strokes, {.library = &library}).at({});
  };
  EXPECT_EQ(read().candidates[0].word, plain.candidates[1].word);
  EXPECT_EQ(read().written, plain.written);
  library.learn("", ink::featuresOf(samples::penText("frend", {}, 50)));
  EXPECT_EQ(read(), plain);
}

}  // namespace
}  // namespace penmark::reading
