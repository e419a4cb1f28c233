#include "imaging/clean_page.h"

#include <opencv2/imgproc.hpp>

#include "imaging/levels.h"
#include "imaging/rules.h"
#include "imaging/skew.h"

namespace penmark::imaging {
namespace {

constexpr int kSpeckArea = 4;
constexpr int kWidestStroke = 55;

/// A median filter would erase thin pencil, so it replaces only pixels that stand alone.
cv::Mat1b withoutLonePixels(const cv::Mat1b& dark) {
  cv::Mat1b ring = cv::Mat1b::ones(3, 3);
  ring(1, 1) = 0;
  cv::Mat1b around;
  cv::dilate(dark, around, ring);
  cv::Mat1b median;
  cv::medianBlur(dark, median, 3);
  dark.copyTo(median, dark / 3 <= around);
  return median;
}

cv::Mat1b levelled(const cv::Mat1b& dark, double degrees, cv::Matx33d& toOriginal) {
  const cv::Point2f centre(cv::Point2f(cv::Point(dark.size())) / 2);
  const cv::Size size =
      cv::RotatedRect(centre, dark.size(), static_cast<float>(degrees)).boundingRect().size();
  cv::Matx23d turn = cv::getRotationMatrix2D_(centre, degrees, 1);
  turn(0, 2) += (size.width - dark.cols) / 2.0;
  turn(1, 2) += (size.height - dark.rows) / 2.0;
  cv::Mat1b turned;
  cv::warpAffine(dark, turned, turn, size, cv::INTER_CUBIC);
  toOriginal = toOriginal * cv::Matx33d(turn(0, 0), turn(0, 1), turn(0, 2), turn(1, 0), turn(1, 1),
                                        turn(1, 2), 0, 0, 1)
                                .inv();
  return turned;
}

}  // namespace

cv::Rect2f originalBox(const cv::Rect2f& box, const cv::Matx33d& toOriginal, cv::Size size) {
  std::vector<cv::Point2f> corners{box.tl(), box.br(), {box.x, box.br().y}, {box.br().x, box.y}};
  cv::perspectiveTransform(corners, corners, toOriginal);
  const auto [left, right] = std::ranges::minmax(corners, {}, &cv::Point2f::x);
  const auto [top, bottom] = std::ranges::minmax(corners, {}, &cv::Point2f::y);
  return cv::Rect(cv::Point(cvRound(left.x), cvRound(top.y)),
                  cv::Point(cvRound(right.x), cvRound(bottom.y))) &
         cv::Rect({}, size);
}

cv::Mat1b inkMask(const cv::Mat1b& darkness) {
  constexpr int kFaintestInk = 12;
  constexpr int kSurelyInk = 42;
  cv::Mat1b smooth;
  cv::GaussianBlur(darkness, smooth, {3, 3}, 0.6);
  smooth -= Histogram(smooth).quantile(0.3);
  cv::Mat1b darkest;
  cv::Mat1b palest;
  cv::dilate(smooth, darkest, cv::Mat1b::ones(5, 5));
  cv::erode(smooth, palest, cv::Mat1b::ones(5, 5));
  // Grain is measured in the calmest places nearby, which are paper even in a tight crop. It is
  // coarser where the light was poor.
  cv::Mat1b grain;
  const cv::Mat1b range = darkest - palest;
  cv::erode(range, grain, cv::Mat1b::ones(21, 21));
  cv::blur(grain, grain, {61, 61});
  const cv::Mat1b threshold =
      cv::max(grain * 7, std::max(4 * Histogram(range).quantile(0.12),
                                  std::clamp(otsuLevel(smooth), kFaintestInk, kSurelyInk)));
  // Each stroke is cut at a share of its own darkness, so that dark ones do not swell.
  return (darkest > threshold) & (smooth > darkest * 0.4) & (smooth > threshold * 0.6);
}

cv::Mat1b flattened(const cv::Mat1b& grey) {
  const cv::Mat1b dark = darkness(grey, kWidestStroke);
  const cv::Mat1b cleaned = withoutLonePixels(dark);
  if (cv::countNonZero(dark - cleaned > 100) < static_cast<int>(grey.total() / 300))
    return 255 - cleaned;
  // A black-and-white copier shows grey as scattered dots, which only blurring turns back.
  cv::Mat1b smooth;
  cv::GaussianBlur(grey, smooth, {}, 1.3);
  const cv::Mat1b mottled = darkness(smooth, kWidestStroke);
  const Histogram levels(mottled);
  const int mottle =
      std::min(100, levels.quantile(0.5) + 5 * (levels.quantile(0.8) - levels.quantile(0.5)));
  return 255 - (cv::max(mottled, mottle) - mottle) * 1.5;
}

CleanPage cleanPage(const Sheet& sheet, int quarterTurns) {
  const Sheet upright = turned(sheet, quarterTurns);
  CleanPage page{{}, {}, upright.toOriginal};
  cv::Mat1b dark = 255 - flattened(upright.grey);
  cv::Mat1b mask = inkMask(dark);
  if (const double skew = skewOf(mask); skew != 0) {
    dark = levelled(dark, skew, page.toOriginal);
    mask = inkMask(dark);
  }
  page.grey = 255 - dark;

  // Only the longest rules go at first: until the writing's size is known, a stem may look like
  // one.
  const int longest = std::max({dark.cols * 2 / 5, dark.rows * 2 / 5, 60});
  RuleFinder rules(dark);
  const cv::Mat1b writing = rules.withoutRules(mask, {longest, longest});
  const float height = typicalHeight(findComponents(writing, kSpeckArea).pieces);
  const int length = std::max(70, static_cast<int>(4 * height));
  page.ink = findComponents(rules.withoutRules(mask, {length, length}), kSpeckArea);

  // The reader has learnt to see past ruled lines, but a margin looks just like a 1.
  cv::Mat1b margins;
  cv::morphologyEx(mask & ~writing, margins, cv::MORPH_OPEN, cv::Mat1b::ones(9, 1));
  cv::dilate(margins, margins, cv::Mat1b::ones(5, 5));
  page.grey.setTo(255, margins & ~writing);
  return page;
}

}  // namespace penmark::imaging
