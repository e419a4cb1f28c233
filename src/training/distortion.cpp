#include "training/distortion.h"

#include <cmath>

#include <opencv2/imgproc.hpp>

#include "imaging/levels.h"

namespace penmark::training {

ink::Ink distorted(ink::Ink word, Distortion distortion, fitting::Random& random) {
  const float height = distortion == Distortion::kHuge   ? 260
                       : distortion == Distortion::kTiny ? 9
                                                         : 40;
  const float scale = height / 3 / std::max(ink::bandOf(word).spread, 1e-3F);
  ink::transform(word, {scale, scale}, {});
  // A mouse moves in long straight jerks; a shaky hand swings about its path.
  const float step = distortion == Distortion::kMouse ? 11 : 3;
  const float swing = distortion == Distortion::kMouse   ? 1.6F
                      : distortion == Distortion::kShaky ? 1.3F
                                                         : 0;
  for (ink::Stroke& stroke : word) {
    ink::Stroke path = swing > 0 ? ink::inSteps(stroke, step) : stroke;
    if (stroke.size() > 1) path.push_back(stroke.back());
    for (ink::Point& point : path)
      point = {std::round(point.x + random.normal(swing)),
               std::round(point.y + random.normal(swing))};
    stroke = std::move(path);
  }
  return word;
}

ink::Ink withoutSlice(const ink::Ink& word, float left, float right) {
  ink::Ink rest;
  for (const ink::Stroke& stroke : word) {
    ink::Stroke kept = ink::inSteps(stroke, (right - left) / 30);
    std::erase_if(kept,
                  [&](const ink::Point& point) { return point.x >= left && point.x < right; });
    for (ink::Point& point : kept) point.x -= point.x >= right ? right - left : 0;
    if (!kept.empty()) rest.push_back(std::move(kept));
  }
  return rest;
}

cv::Mat1b sloped(const cv::Mat1b& grey, fitting::Random& random) {
  const float steepness = random.uniform(6, 15);
  const float degrees = random.chance(0.5F) ? steepness : -steepness;
  const cv::Point2f centre(cv::Size2f(grey.size()) / 2.F);
  const cv::Rect frame = cv::RotatedRect(centre, grey.size(), degrees).boundingRect();
  cv::Matx23d turn = cv::getRotationMatrix2D_(centre, degrees, 1);
  turn -= cv::Matx23d(0, 0, frame.x, 0, 0, frame.y);
  cv::Mat1b turned;
  cv::warpAffine(grey, turned, turn, frame.size(), cv::INTER_CUBIC, cv::BORDER_CONSTANT,
                 imaging::Histogram(grey).quantile(0.6));
  return turned;
}

}  // namespace penmark::training
