#include <gtest/gtest.h>
#include <opencv2/imgproc.hpp>

#include "reading/columns.h"
#include "tests/support/fixtures.h"

namespace penmark::reading {
namespace {

using samples::kStory;

Page readPage(const cv::Mat1b& page, Finder finder = Finder::kDetector) {
  return samples::engine().readImage(page, {.finder = finder});
}
std::string textOn(const cv::Mat1b& page) {
  return samples::inSmallLetters(readPage(page).text());
}

TEST(PageReading, BothFindersReadPenAndFaintPencilWithTightBoxes) {
  const cv::Rect2f firstWord = ink::bounds(samples::penText("the", {130, 200}, 22));
  for (const Finder finder : {Finder::kDetector, Finder::kComponents}) {
    for (const int grey : {30, 195}) {
      const Page page = readPage(samples::storyPage(grey), finder);
      EXPECT_EQ(samples::inSmallLetters(page.text()), kStory);
      EXPECT_LT(cv::jaccardDistance(page.at({}).box, firstWord), 0.25);
    }
  }
}

TEST(PageReading, BlankAndOddImagesGiveNoWords) {
  cv::Mat1b ruled = samples::paper();
  for (int y = 50; y < ruled.rows; y += 50) ruled.rowRange(y, y + 2) = 150;
  EXPECT_EQ(textOn(ruled), "");
  for (const cv::Mat1b& image : {samples::paper(), samples::paper({1, 1}),
                                 samples::paper({3000, 2}), cv::Mat1b(samples::paper() * 0)}) {
    for (const Extent extent : {Extent::kPage, Extent::kLine, Extent::kWord})
      EXPECT_EQ(samples::engine().readImage(image, {extent}).text(), "");
  }
}

TEST(PageReading, ADitheredCopyIsRead) {
  cv::Mat1b chance(700, 1000);
  cv::RNG(1).fill(chance, cv::RNG::UNIFORM, 0, 255);
  EXPECT_EQ(textOn(samples::storyPage(0) * 0.93 > chance), kStory);
  EXPECT_EQ(textOn(chance > 16), "");
}

TEST(PageReading, AMarginIsNotReadAsALetter) {
  cv::Mat1b page = samples::storyPage();
  page.colRange(124, 126) = 40;
  EXPECT_EQ(textOn(page), kStory);
}

TEST(PageReading, PrintIsReadAndToldApart) {
  cv::Mat1b sheet = samples::paper();
  samples::drawPrint(sheet, "Name the animal:", {80, 200});
  samples::drawInk(sheet, samples::penText("zebra", {360, 200}, 22));
  const Page page = readPage(sheet);
  ASSERT_EQ(samples::inSmallLetters(page.text()), "name the animal: zebra\n");
  EXPECT_EQ(page.at({0, 2}).kind, Kind::kPrinted);
  EXPECT_EQ(page.at({0, 3}).kind, Kind::kHandwritten);
}

TEST(PageReading, TurnedPagesAreSetUprightAndBoxesStayInTheOriginal) {
  const Page upright = readPage(samples::storyPage());
  for (int turns = 1; turns < 4; ++turns) {
    const Page page = readPage(imaging::turned(samples::storyPage(), turns));
    EXPECT_EQ(page.quarterTurns, 4 - turns);
    ASSERT_EQ(page.text(), upright.text());
    EXPECT_EQ(page.upright(page.at({2, 3}).box), upright.at({2, 3}).box);
  }
}

TEST(PageReading, APhotoIsStraightened) {
  const std::vector<cv::Point2f> flat{{0, 0}, {1000, 0}, {1000, 700}, {0, 700}};
  const cv::Mat view = cv::getPerspectiveTransform(
      flat, std::vector<cv::Point2f>{{260, 130}, {1170, 230}, {1290, 930}, {90, 850}});
  cv::Mat1b photo;
  cv::warpPerspective(samples::storyPage() * 0.85, photo, view, {1400, 1050}, cv::INTER_LINEAR,
                      cv::BORDER_CONSTANT, 60);
  const Page page = readPage(photo);
  EXPECT_EQ(samples::inSmallLetters(page.text()), kStory);
  std::vector<cv::Point2f> inFirstWord{{160, 188}};
  cv::perspectiveTransform(inFirstWord, inFirstWord, view);
  EXPECT_TRUE(page.at({}).box.contains(inFirstWord[0]));
}

TEST(PageReading, ResolutionDoesNotMatter) {
  for (const double dots : {100, 300, 600}) {
    cv::Mat1b a4 = samples::paper({1240, 1754});
    samples::storyPage().copyTo(a4({0, 0, 1000, 700}));
    cv::resize(a4, a4, {}, dots / 150, dots / 150, dots < 150 ? cv::INTER_AREA : cv::INTER_LINEAR);
    EXPECT_EQ(textOn(a4), kStory) << dots;
  }
}

TEST(PageReading, TinyAndHugeWritingShareAPage) {
  cv::Mat1b page = samples::paper({1240, 1754});
  // 2 mm, and a quarter of the page, from baseline to the top of the tall letters.
  samples::drawInk(page, samples::penText("the brown horse", {100, 100}, 6.3F), 0, 1);
  samples::drawInk(page, samples::penText("bad", {150, 900}, 231), 30, 4);
  const Page read = readPage(page);
  ASSERT_EQ(read.lines.size(), 2U);
  EXPECT_EQ(read.lines[0].words.size(), 3U);
  EXPECT_EQ(read.lines[1].text(), "bad");
  EXPECT_EQ(read.at({1, 0}).kind, Kind::kHandwritten);
}

TEST(PageReading, InkOutsideEveryBoxStaysAndBoxesTightenToTheirs) {
  cv::Mat1b mask = cv::Mat1b::zeros(100, 300);
  for (const cv::Rect& mark : {cv::Rect(20, 20, 30, 10), {60, 22, 20, 10}, {200, 20, 40, 20}})
    mask(mark) = 255;
  const SortedInk ink =
      sortInk(imaging::findComponents(mask, 1), {{10, 10, 90, 40, nets::BoxClass::kPrinted}});
  EXPECT_EQ(ink.kinds, (std::vector<std::optional<Kind>>{Kind::kPrinted, std::nullopt}));
  EXPECT_EQ(ink.ink.pieces.at(0).box, cv::Rect2f(20, 20, 60, 12));
}

TEST(PageReading, AWordThatTouchesAFrameIsCutFree) {
  cv::Mat1b mask = cv::Mat1b::zeros(400, 400);
  cv::rectangle(mask, {10, 10, 380, 380}, 255, 3);
  mask({100, 370, 40, 20}) = 255;
  const SortedInk ink =
      sortInk(imaging::findComponents(mask, 1), {{100, 370, 40, 15, nets::BoxClass::kHandwritten}});
  EXPECT_EQ(ink.kinds, (std::vector<std::optional<Kind>>{std::nullopt, Kind::kHandwritten}));
}

Page twoColumns(Kind left) {
  Page page =
      samples::pageOf({{"one", "two", "red"}, {"three", "four", "blue"}, {"five", "six", "green"}});
  for (Line& line : page.lines) {
    line.words[0].kind = line.words[1].kind = left;
    line.words[2].box.x += 300;
  }
  page.lines = inColumnOrder(page.lines);
  return page;
}

TEST(Columns, AreReadOneAfterAnother) {
  EXPECT_EQ(twoColumns(Kind::kHandwritten).text(),
            "one two\nthree four\nfive six\nred\nblue\ngreen\n");
}

TEST(Columns, PromptsStayBesideTheirAnswers) {
  EXPECT_EQ(twoColumns(Kind::kPrinted).text(), "one two red\nthree four blue\nfive six green\n");
}

}  // namespace
}  // namespace penmark::reading
