#include "ink/features.h"

#include <numbers>
#include <numeric>

#include <gmock/gmock.h>

#include "tests/support/pen_letters.h"
#include "tests/support/property.h"

namespace penmark::ink {
namespace {

TEST(Segments, AreConnectedAndOwnTheirDotsAndCrossings) {
  const std::vector<Segment> segments = segmentsOf(samples::penText("tick", {}, 36, true));
  ASSERT_EQ(segments.size(), 4U);
  EXPECT_EQ(segments[0].added.size(), 1U);
  EXPECT_EQ(segments[1].added.size(), 1U);
  EXPECT_TRUE(segments[2].added.empty());
  EXPECT_EQ(segments[3].main.size(), 2U);
}

TEST(Segments, ASquareHasFourDirectionsThreeLeftTurnsAndALoop) {
  const Segment square = segmentsOf({{{0, 80}, {80, 80}, {80, 0}, {0, 0}, {0, 84}}}).at(0);
  EXPECT_EQ(square.chainCode.front(), 0);
  EXPECT_EQ(square.chainCode.back(), 6);
  for (const int direction : {0, 2, 4, 6})
    EXPECT_NEAR(histogramOf(square.chainCode).at(direction), 0.25, 0.07);
  EXPECT_NEAR(std::reduce(square.turns.begin(), square.turns.end()), 3 * std::numbers::pi / 2, 0.1);
  EXPECT_EQ(square.loops, 1);
  EXPECT_EQ(segmentsOf(samples::penText("n")).at(0).loops, 0);
}

TEST(Features, IgnorePlaceAndSizeButNotLetters) {
  samples::expectProperty([] {
    const std::string word = samples::anyText("aehkst", 3, 7);
    const Features plain = featuresOf(samples::penText(word));
    RC_ASSERT(distanceBetween(plain, plain) == 0);
    const float moved =
        distanceBetween(plain, featuresOf(samples::penText(
                                   word, {-900, 40}, static_cast<float>(samples::anyInt(5, 500)))));
    RC_ASSERT(moved < distanceBetween(
                          plain, featuresOf(samples::penText(samples::anyText("gmpwz", 3, 7)))));
  });
}

TEST(Features, DotsAndNothingMatchNothing) {
  EXPECT_TRUE(std::isinf(distanceBetween(featuresOf({{{1, 1}}, {}}), featuresOf({}))));
}

}  // namespace
}  // namespace penmark::ink
