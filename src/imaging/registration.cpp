#include "imaging/registration.h"

#include <opencv2/calib3d.hpp>
#include <opencv2/features2d.hpp>
#include <opencv2/imgproc.hpp>

#include "imaging/layout.h"

namespace penmark::imaging {
namespace {

struct Pairs {
  std::vector<cv::Point2f> inBlank, inScan;

  std::optional<cv::Matx33d> homography(double tolerance) const {
    if (inBlank.size() < 8) return {};
    const cv::Mat found = cv::findHomography(inBlank, inScan, cv::RANSAC, tolerance, {}, 4000);
    return found.empty() ? std::nullopt : std::optional<cv::Matx33d>(found);
  }
};

Pairs matchDescriptors(const Landmarks& blank, const Landmarks& scan) {
  std::vector<std::vector<cv::DMatch>> nearest;
  if (!blank.points.empty() && scan.points.size() > 1)
    cv::BFMatcher(cv::NORM_HAMMING).knnMatch(blank.descriptors, scan.descriptors, nearest, 2);
  Pairs pairs;
  for (const auto& two : nearest) {
    if (two[0].distance > 0.82 * two[1].distance) continue;
    pairs.inBlank.push_back(blank.points[two[0].queryIdx].pt);
    pairs.inScan.push_back(scan.points[two[0].trainIdx].pt);
  }
  return pairs;
}

/// Descriptors match mostly in the heading. Patches pin down the rest, such as the ends of lines.
Pairs matchPatches(const cv::Mat1b& blank, const std::vector<cv::Point2f>& centres,
                   const cv::Mat1b& scan, const cv::Matx33d& toScan, int reach) {
  constexpr int kPatchMargin = 18;
  const cv::Mat1b laid = warped(scan, toScan, blank.size());
  Pairs pairs;
  for (const cv::Point2f& centre : centres) {
    const cv::Rect patch = padded({cv::Point(centre), cv::Size(1, 1)}, kPatchMargin, blank.size());
    const cv::Rect area = padded(patch, reach, blank.size());
    cv::Mat1f likeness;
    cv::matchTemplate(laid(area), blank(patch), likeness, cv::TM_CCOEFF_NORMED);
    double best = 0;
    cv::Point place;
    cv::minMaxLoc(likeness, nullptr, &best, nullptr, &place);
    if (best < 0.6) continue;
    pairs.inBlank.push_back(centre);
    pairs.inScan.push_back(centre + cv::Point2f(area.tl() + place - patch.tl()));
  }
  if (!pairs.inScan.empty()) cv::perspectiveTransform(pairs.inScan, pairs.inScan, toScan);
  return pairs;
}

std::vector<cv::Point2f> patchCentres(const cv::Mat1b& page) {
  constexpr int kShrink = 3;
  cv::Mat1b small;
  cv::resize(page, small, page.size() / kShrink, 0, 0, cv::INTER_AREA);
  std::vector<cv::Point2f> centres;
  cv::goodFeaturesToTrack(small, centres, 160, 0.01, 16);
  for (cv::Point2f& centre : centres) centre *= kShrink;
  return centres;
}

double agreementOf(const cv::Mat1b& blank, const cv::Mat1b& laid) {
  cv::Mat1b nearPrint;
  cv::dilate(laid < 215, nearPrint, cv::Mat1b::ones(5, 5));
  const cv::Mat1b print = blank < 150;
  return 1.0 * cv::countNonZero(print & nearPrint) / std::max(1, cv::countNonZero(print));
}

}  // namespace

Landmarks::Landmarks(const cv::Mat1b& flattened) : page(flattened) {
  constexpr float kScale = 0.6F;
  if (std::min(page.rows, page.cols) < 200) return;
  cv::Mat1b small;
  cv::resize(page, small, {}, kScale, kScale, cv::INTER_AREA);
  cv::ORB::create(2500, 1.2F, 5, 20)->detectAndCompute(small, cv::noArray(), points, descriptors);
  for (cv::KeyPoint& point : points) point.pt /= kScale;
}

std::optional<Registration> registerScan(const Landmarks& blank, const Landmarks& scan) {
  const Pairs pairs = matchDescriptors(blank, scan);
  if (pairs.inBlank.size() < 8) return {};
  // Perspective fitted to a heading alone goes far astray at the foot of the page.
  const cv::Mat1d rigid =
      cv::estimateAffinePartial2D(pairs.inBlank, pairs.inScan, {}, cv::RANSAC, 8, 4000);
  std::vector<std::optional<cv::Matx33d>> guesses{pairs.homography(4)};
  if (!rigid.empty()) {
    guesses.insert(guesses.begin(), cv::Matx33d(rigid(0), rigid(1), rigid(2), rigid(3), rigid(4),
                                                rigid(5), 0, 0, 1));
  }
  const std::vector<cv::Point2f> centres = patchCentres(blank.page);
  Registration best;
  for (std::optional<cv::Matx33d> toScan : guesses) {
    for (const int reach : {30, 16, 6}) {
      if (toScan)
        toScan = matchPatches(blank.page, centres, scan.page, *toScan, reach)
                     .homography(reach > 6 ? 4 : 3);
    }
    if (!toScan) continue;
    const double agreement = agreementOf(blank.page, warped(scan.page, *toScan, blank.page.size()));
    if (agreement > best.agreement) best = {*toScan, agreement};
    if (agreement > 0.95) break;
  }
  return best.agreement > 0.7 ? std::optional(best) : std::nullopt;
}

cv::Mat warped(const cv::Mat& image, const cv::Matx33d& toImage, cv::Size size) {
  // Averaged down first, because sampling alone would skip thin strokes.
  std::vector<cv::Point2f> corners{
      {0, 0}, cv::Point(size.width, 0), cv::Point(size), cv::Point(0, size.height)};
  cv::perspectiveTransform(corners, corners, toImage);
  const double step = std::sqrt(cv::contourArea(corners) / size.area());
  if (step > 1.6 && step < 16) {
    cv::Mat larger = warped(image, toImage * cv::Matx33d::diag({0.5, 0.5, 1}), size * 2);
    cv::resize(larger, larger, size, 0, 0, cv::INTER_AREA);
    return larger;
  }
  cv::Mat page;
  cv::warpPerspective(image, page, toImage, size, cv::INTER_LINEAR | cv::WARP_INVERSE_MAP,
                      cv::BORDER_CONSTANT, cv::Scalar::all(255));
  return page;
}

}  // namespace penmark::imaging
