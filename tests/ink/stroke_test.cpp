#include <gtest/gtest.h>

#include "ink/raster.h"
#include "ink/upright.h"
#include "tests/support/pen_letters.h"

namespace penmark::ink {
namespace {

TEST(Stroke, TouchesWhatItCrossesOrNears) {
  const Stroke level{{0, 0}, {100, 0}};
  EXPECT_TRUE(touches(level, {{50, -40}, {50, 40}}, 1));
  EXPECT_TRUE(touches(level, {{50, 4}}, 5));
  EXPECT_FALSE(touches(level, {{50, 6}, {50, 40}}, 5));
}

TEST(Upright, TakesAwayUnitsPlaceAndMostOfTheSlant) {
  const Ink plain = upright(samples::penText("little", {0, 0}, 0.01F));
  Ink slanted = samples::penText("little", {1e4F, 0}, 5000);
  EXPECT_NEAR(bounds(upright(slanted)).width, bounds(plain).width, 1);
  EXPECT_NEAR(bounds(plain).x, 0, 1e-3);
  for (Stroke& stroke : slanted) {
    for (Point& point : stroke) point.x -= 0.6F * point.y;
  }
  const cv::Rect2f stem = bounds(upright(slanted).at(0));
  EXPECT_LT(stem.width, bounds(plain.at(0)).width + 0.2 * stem.height);
}

TEST(Upright, DotsAndDashesStayFinite) {
  for (const Ink& mark : {Ink{{{3, 3}}}, Ink{{{0, 0}, {90, 0}}}, Ink{{}, {{0, 0}, {0, 50}}}}) {
    const Ink word = upright(mark);
    ASSERT_EQ(word.size(), 1U);
    EXPECT_LT(bounds(word).width + bounds(word).height, 2500);
  }
}

TEST(Raster, UnitsDoNotMatter) {
  const Raster tiny = rasterise(samples::penText("quick", {0, 0}, 0.01F));
  const Raster huge = rasterise(samples::penText("quick", {1e4F, -1e4F}, 5000));
  EXPECT_NEAR(tiny.grey.cols, huge.grey.cols, 1);
  EXPECT_NEAR(cv::mean(tiny.grey)[0], cv::mean(huge.grey)[0], 3);
}

TEST(Raster, DotsAndDashesAreDrawnSmall) {
  for (const Ink& mark : {Ink{{{5, 5}}}, Ink{{{0, 0}, {900, 0}}}}) {
    const cv::Mat1b grey = rasterise(mark).grey;
    EXPECT_GT(cv::countNonZero(grey < 128), 4);
    EXPECT_LT(grey.cols, 100);
  }
}

}  // namespace
}  // namespace penmark::ink
