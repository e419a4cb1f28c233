#include <gmock/gmock.h>

#include "jobs/load_engine.h"
#include "reading/inspection.h"
#include "tests/support/fixtures.h"

namespace penmark::reading {
namespace {

TEST(LetterReading, KeepsAMisspellingAndOffersTheWord) {
  for (const Method method : {Method::kLetters, Method::kBoth}) {
    const auto engine = jobs::loadEngine(jobs::shippedModels(), method);
    const Page page = engine->readInk(samples::penText("the hourse 3748"), {});
    EXPECT_EQ(samples::inSmallLetters(page.text()), "the hourse 3748\n");
    EXPECT_THAT(page.at({0, 1}).candidates,
                testing::Contains(testing::Field(&lexicon::Candidate::word, "horse")));
  }
}

TEST(LetterReading, CutsTouchingDigitsAndRejoinsBrokenOnes) {
  cv::Mat1b picture = samples::paper({200, 100});
  for (float x = 30; const char* digit : {"3", "8", "6"})
    samples::drawInk(picture, samples::penText(digit, {x += 19, 70}, 22), 30, 3);
  const WordInspection touching = inspectWord(samples::engine(), picture, {});
  EXPECT_EQ(touching.steps.components.pieces.size(), 1U);
  EXPECT_EQ(touching.speltOut, "386");

  picture = samples::paper({200, 100});
  samples::drawInk(picture, samples::penText("386", {30, 70}, 22), 30, 3);
  picture.rowRange(58, 61) = 255;
  const WordInspection broken = inspectWord(samples::engine(), picture, {});
  EXPECT_GT(broken.steps.components.pieces.size(), 3U);
  EXPECT_EQ(broken.speltOut, "386");
}

TEST(Inspection, ScoresAreTheSumOfTheirPartsAndProposalsOutnumberWords) {
  const cv::Mat1b page = samples::storyPage();
  const PageInspection whole = inspectPage(samples::engine(), page);
  EXPECT_GT(whole.proposals.size(), whole.words.size());
  EXPECT_EQ(whole.words.size(), 14U);
  cv::Mat1b picture = samples::paper({260, 100});
  samples::drawInk(picture, samples::penText("freind", {30, 70}, 22));
  const WordInspection word = inspectWord(samples::engine(), picture, {Extent::kWord});
  const lexicon::ScoreParts best =
      lexicon::scoreParts(word.evidence, samples::engine().calibration(), 1).at(0);
  EXPECT_GT(best.asMisspelt, best.asSpelt);
  EXPECT_NEAR(best.score(),
              samples::engine().readImage(picture, {Extent::kWord}).at({}).candidates[0].score,
              0.01);
}

}  // namespace
}  // namespace penmark::reading
