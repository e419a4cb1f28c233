#include "lexicon/spelling_odds.h"

#include "tests/lexicon/frames_for_tests.h"

namespace penmark::lexicon {
namespace {

/// The log odds that "time" was written, where the third letter of `shown` has this chance.
double oddsOfTime(std::string_view shown, float chance) {
  constexpr int kFrame = 4;
  Frames frames = framesShowing(shown);
  frames.probabilities(kFrame, frames.columnOf(shown[2])) = chance;
  frames.probabilities(kFrame, 0) = 1 - chance;
  const Expected expected{{"time"}};
  const Dictionary none;
  const MisspellingModel slips({});
  return weighSpelling(std::array{answerFrames(frames, expected)}, {}, expected,
                       {none, none, slips})
      .logOdds;
}

TEST(SpellingOdds, AFaintDoubleRaisesMoreDoubtThanOtherFaintSlips) {
  const double doubled = oddsOfTime("tiime", 0.05F);
  EXPECT_GT(doubled, 0);
  EXPECT_LT(doubled, oddsOfTime("time", 0.95F) - 1);
  EXPECT_LT(doubled, oddsOfTime("tixme", 0.05F) - 1);
}

}  // namespace
}  // namespace penmark::lexicon
