#include "imaging/layout.h"

#include "imaging/components.h"
#include "tests/support/property.h"

namespace penmark::imaging {
namespace {

Piece pieceAt(float x, float y, float width, float height) {
  return {{x, y, width, height}, y + height / 2};
}

TEST(Layout, DotsJoinTheLineUnderThemAndFarSpecksNone) {
  const std::vector<Piece> pieces{pieceAt(0, 160, 20, 20), pieceAt(0, 100, 20, 20),
                                  pieceAt(30, 160, 4, 20), pieceAt(30, 146, 3, 3),
                                  pieceAt(600, 600, 3, 3)};
  EXPECT_EQ(groupIntoLines(pieces, leftToRight(pieces), 6), (std::vector<Group>{{1}, {0, 2, 3}}));
}

TEST(Layout, AFrameNeverJoinsALineOfWords) {
  const std::vector<Piece> pieces{pieceAt(50, 50, 90, 30), pieceAt(50, 90, 90, 30),
                                  pieceAt(0, 0, 500, 200), pieceAt(144, 76, 4, 4)};
  Group loose{2, 3};
  EXPECT_EQ(groupWordsIntoLines(pieces, {0, 1}, loose), (std::vector<Group>{{0, 3}, {1}}));
  EXPECT_EQ(loose, Group{2});
}

TEST(Layout, EveryPieceIsInExactlyOneLine) {
  samples::expectProperty([] {
    const auto any = [](int low, int high) {
      return static_cast<float>(samples::anyInt(low, high));
    };
    std::vector<Piece> pieces(samples::anyInt(0, 40));
    for (Piece& piece : pieces) piece = pieceAt(any(0, 500), any(0, 500), any(1, 80), any(1, 80));
    Group seen;
    for (const Group& line : groupIntoLines(pieces, leftToRight(pieces), 0))
      seen.insert(seen.end(), line.begin(), line.end());
    RC_ASSERT(std::ranges::is_permutation(seen, leftToRight(pieces)));
  });
}

TEST(PixelsIn, AreThoseThatOpenCvFinds) {
  samples::expectProperty([] {
    cv::Mat1i whole = cv::Mat1i::zeros(samples::anyInt(1, 6), samples::anyInt(2, 90));
    for (int marks = samples::anyInt(0, 120); marks > 0; --marks)
      whole(samples::anyInt(0, whole.rows), samples::anyInt(0, whole.cols)) =
          samples::anyInt(0, 600);
    const cv::Mat1i part = whole.colRange(0, whole.cols - 1);
    std::vector<cv::Point> expected;
    cv::findNonZero(part, expected);
    RC_ASSERT(std::ranges::equal(pixelsIn(part), expected));
  });
}

}  // namespace
}  // namespace penmark::imaging
