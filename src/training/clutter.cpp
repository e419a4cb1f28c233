#include "training/clutter.h"

#include <opencv2/imgproc.hpp>

namespace penmark::training {
namespace {

cv::Point anywhereIn(cv::Size size, Random& random) {
  return {random.between(0, size.width - 1), random.between(0, size.height - 1)};
}

/// Even noise from 0 to 1, in cells of `grain` pixels.
cv::Mat1f blotches(cv::Size size, cv::Size grain, int interpolation, Random& random) {
  cv::Mat1f coarse(size.height / grain.height + 2, size.width / grain.width + 2);
  cv::RNG(random.engine()()).fill(coarse, cv::RNG::UNIFORM, 0, 1);
  cv::Mat1f fine;
  cv::resize(coarse, fine, size, 0, 0, interpolation);
  return fine;
}

void drawShapes(cv::Mat1b& area, Random& random) {
  for (int count = random.between(2, 14); count > 0; --count) {
    const int darkness = random.between(60, 255);
    const int thickness = random.chance(0.3F) ? cv::FILLED : random.between(1, 4);
    const cv::Point centre = anywhereIn(area.size(), random) / 2 + cv::Point(area.size()) / 4;
    const cv::Size radii(anywhereIn(area.size(), random) / 3 + cv::Point(4, 4));
    if (random.chance(0.5F)) {
      cv::ellipse(area, centre, radii, random.uniform(0, 180), 0, random.chance(0.6F) ? 360 : 170,
                  darkness, thickness, cv::LINE_AA);
      continue;
    }
    std::vector<std::vector<cv::Point>> corners(1, std::vector<cv::Point>(random.between(3, 6)));
    for (cv::Point& corner : corners[0]) corner = anywhereIn(area.size(), random);
    cv::drawContours(area, corners, 0, darkness, thickness, cv::LINE_AA);
  }
}

}  // namespace

void drawRule(cv::Mat1b& page, cv::Point from, cv::Point to, int darkness, int dash) {
  cv::LineIterator pixel(page, from, to);
  const cv::Point beside =
      std::abs(to.x - from.x) > std::abs(to.y - from.y) ? cv::Point(0, 1) : cv::Point(1, 0);
  for (int step = 0; step < pixel.count; ++step, ++pixel) {
    if (dash > 0 && step % (dash + 4) >= dash) continue;
    for (const cv::Point place : {pixel.pos(), pixel.pos() + beside}) {
      if (place.inside({{}, page.size()})) page(place) = std::max<int>(page(place), darkness);
    }
  }
}

void drawPaper(cv::Mat1b& page, int pitch, Random& random) {
  const float style = random.uniform(0, 1);
  if (style < 0.5F) return;
  const bool squared = style > 0.85F;
  const int step = squared ? random.between(24, 45) : pitch;
  const int darkness = random.between(20, squared ? 90 : 150);
  for (int y = random.between(0, step); y < page.rows; y += step)
    drawRule(page, {0, y}, {page.cols, y}, darkness);
  for (int x = random.between(0, 170); x < page.cols; x += squared ? step : page.cols) {
    drawRule(page, {x, 0}, {x, page.rows}, darkness);
  }
}

void drawPicture(cv::Mat1b area, Random& random) {
  const float style = random.uniform(0, 1);
  if (style < 0.55F) {
    drawShapes(area, random);
  } else if (style < 0.65F) {
    const int cell = random.between(4, 9);
    cv::Mat1b(blotches(area.size(), {cell, cell}, cv::INTER_NEAREST, random) > 0.5).copyTo(area);
  } else {
    const cv::Mat1f texture = blotches(area.size(), {random.between(3, 60), random.between(3, 60)},
                                       cv::INTER_CUBIC, random) +
                              blotches(area.size(), {40, 40}, cv::INTER_CUBIC, random);
    texture.convertTo(area, CV_8U, random.uniform(50, 140));
    if (random.chance(0.5F)) drawShapes(area, random);
  }
}

void drawDirt(cv::Mat1b& page, Random& random) {
  for (int count = random.chance(0.5F) ? random.between(0, 120) : 0; count > 0; --count) {
    cv::circle(page, anywhereIn(page.size(), random), random.between(0, 2), random.between(40, 220),
               cv::FILLED);
  }
  for (int y = 150; y < page.rows && random.chance(0.25F); y += 300) {
    cv::circle(page, {35, y}, random.between(12, 19), random.between(80, 255),
               random.chance(0.6F) ? cv::FILLED : 2);
  }
  if (random.chance(0.2F))
    drawPicture(page.colRange(page.cols - random.between(10, 45), page.cols), random);
}

cv::Mat1b photograph(const cv::Mat1b& page, cv::Matx33d& view, Random& random) {
  const cv::Point2f corner(cv::Point(page.size()));
  const std::vector<cv::Point2f> flat{{0, 0}, {corner.x, 0}, corner, {0, corner.y}};
  std::vector<cv::Point2f> seen = flat;
  const float tilt = random.uniform(0, 14);
  for (cv::Point2f& point : seen) point += cv::Point2f(random.normal(tilt), random.normal(tilt));
  view = cv::getPerspectiveTransform(flat, seen);
  cv::Mat1b warped;
  cv::warpPerspective(page, warped, view, page.size());
  if (random.chance(0.4F)) cv::GaussianBlur(warped, warped, {5, 5}, random.uniform(0.5F, 1.2F));

  cv::Mat1f light =
      1 - random.uniform(0, 0.5F) * blotches(page.size(), {500, 400}, cv::INTER_LINEAR, random);
  if (random.chance(0.3F)) {
    cv::Mat1f shadow = cv::Mat1f::ones(page.size());
    cv::circle(shadow, anywhereIn(page.size(), random), random.between(100, 500),
               random.uniform(0.5F, 0.9F), cv::FILLED);
    cv::blur(shadow, shadow, cv::Size(1, 1) * random.between(5, 60));
    light = light.mul(shadow);
  }
  cv::Mat1b grey;
  cv::multiply(255 - warped, light, grey, 1, CV_8U);
  return grey;
}

}  // namespace penmark::training
