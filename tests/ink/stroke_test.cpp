#include <gtest/gtest.h>

#include "ink/raster.h"
#include "tests/support/pen_letters.h"

namespace penmark::ink {
namespace {

TEST(Stroke, TouchesWhatItCrossesOrNears) {
  const Stroke level{{0, 0}, {100, 0}};
  EXPECT_TRUE(touches(level, {{50, -40}, {50, 40}}, 1));
  EXPECT_TRUE(touches(level, {{50, 4}}, 5));
  EXPECT_FALSE(touches(level, {{50, 6}, {50, 40}}, 5));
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
