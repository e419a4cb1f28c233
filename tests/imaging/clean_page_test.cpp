#include "imaging/clean_page.h"

#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

#include "imaging/line_image.h"
#include "imaging/skew.h"
#include "tests/support/fixtures.h"

namespace penmark::imaging {
namespace {

Components inkOf(const cv::Mat1b& page) {
  return cleanPage({page}, 0).ink;
}

cv::Mat1b withGrain(const cv::Mat1b& page, double deviation) {
  cv::Mat1s grain(page.size());
  cv::RNG(1).fill(grain, cv::RNG::NORMAL, -25, deviation);
  cv::Mat1b grainy;
  cv::add(page, grain, grainy, cv::noArray(), CV_8U);
  return grainy;
}

TEST(CleanPage, BlankPaperHasNoInkWhateverItsLightAndGrain) {
  cv::Mat1b page = samples::paper();
  for (int x = 0; x < page.cols; ++x) page.col(x) = 255 - x / 8;
  for (const double grain : {0.0, 3.0, 8.0})
    EXPECT_EQ(inkOf(withGrain(page, grain)).pieces.size(), 0U) << grain;
}

TEST(CleanPage, FaintPencilSurvivesBesideDarkPrint) {
  cv::Mat1b page = samples::storyPage(200);
  samples::drawPrint(page, "A BOLD BLACK HEADING", {100, 80}, 60);
  const cv::Rect story(0, 120, 1000, 500);
  const int pen = cv::countNonZero(samples::storyPage()(story) < 128);
  EXPECT_GT(cv::countNonZero(inkOf(withGrain(page, 2)).labels(story)), 0.85 * pen);
}

TEST(CleanPage, RulesMarginsAndSpecksAreSetAside) {
  cv::Mat1b page = samples::storyPage();
  const int writing = cv::countNonZero(inkOf(page).labels);
  for (int y = 103; y < page.rows; y += 50)
    cv::min(page.rowRange(y, y + 2), 140, page.rowRange(y, y + 2));
  page.colRange(80, 82) = 90;
  page(600, 600) = page(30, 900) = 0;
  const Components ink = inkOf(page);
  EXPECT_NEAR(cv::countNonZero(ink.labels), writing, 0.08 * writing);
  EXPECT_TRUE(
      cv::Rect2f(120, 150, 700, 280).contains(boxAround(ink.pieces, leftToRight(ink.pieces)).br()));
}

TEST(Skew, IsFoundForAPageAtAKnownAngle) {
  for (const double angle : {-9.0, -2.0, 0.0, 1.0, 6.5}) {
    cv::Mat1b turnedPage;
    cv::warpAffine(255 - samples::storyPage(), turnedPage,
                   cv::getRotationMatrix2D({500, 350}, -angle, 1), {1000, 700});
    EXPECT_NEAR(skewOf(turnedPage > 128), angle, 0.4);
  }
}

TEST(Skew, NoiseHasNone) {
  EXPECT_EQ(skewOf(withGrain(samples::paper(), 30) < 180), 0);
}

TEST(Sheet, CornersAreFoundOnADesk) {
  const std::vector<cv::Point> corners{{180, 90}, {900, 140}, {960, 1250}, {90, 1190}};
  cv::Mat1b photo(1400, 1100, 70);
  cv::fillConvexPoly(photo, corners, 220);
  const Corners found = findSheet(photo).value_or(Corners());
  for (size_t i = 0; i < 4; ++i) EXPECT_LT(cv::norm(cv::Point(found.at(i)) - corners[i]), 12) << i;
}

TEST(Sheet, AShadowOrAPanelIsNotTheDesk) {
  cv::Mat1b shaded = samples::storyPage();
  shaded.colRange(600, 1000) *= 0.5;
  EXPECT_FALSE(findSheet(shaded));
  cv::Mat1b panel = samples::storyPage();
  panel({200, 150, 600, 400}) *= 0.6;
  EXPECT_FALSE(findSheet(panel));
}

TEST(LineImage, SizeAndContrastDoNotMatter) {
  cv::Mat1b crop = samples::paper({810, 360});
  samples::drawInk(crop, samples::penText("minimum", {45, 225}, 90), 0, 9);
  const cv::Mat1b large = normaliseLine(crop, 40).ink;
  cv::resize(crop * 0.2 + 170, crop, {}, 0.22, 0.22, cv::INTER_AREA);
  const cv::Mat1b small = normaliseLine(crop, 40).ink;
  EXPECT_NEAR(small.cols, large.cols, 0.12 * large.cols);
  EXPECT_NEAR(cv::boundingRect(small > 128).height, cv::boundingRect(large > 128).height, 4);
  EXPECT_TRUE(normaliseLine(samples::paper({200, 50}), 40).ink.empty());
}

cv::Rect normalisedBox(const char* text, float slope) {
  ink::Ink word = samples::penText(text, {40, 150});
  for (ink::Stroke& stroke : word) {
    for (ink::Point& point : stroke) point.y += slope * (point.x - 150);
  }
  cv::Mat1b crop = samples::paper({400, 280});
  samples::drawInk(crop, word, 0, 3);
  return cv::boundingRect(normaliseLine(crop, 40).ink > 128);
}

TEST(NormaliseLine, LevelsAWordThatRunsUpOrDownHill) {
  const cv::Rect level = normalisedBox("common", 0);
  for (const float slope : {-0.3F, 0.3F})
    EXPECT_LT(normalisedBox("common", slope).height, 1.35 * level.height) << slope;
}

TEST(NormaliseLine, ATailAndATallLetterAreNoSlope) {
  EXPECT_NEAR(normalisedBox("pal", 0).height, normalisedBox("alp", 0).height, 2);
}

}  // namespace
}  // namespace penmark::imaging
