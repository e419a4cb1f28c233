#include "training/numbers.h"

#include <opencv2/imgproc.hpp>

#include "imaging/layout.h"

namespace penmark::training {

std::string anyDigits(Random& random) {
  std::string digits(random.between(2, 6), '0');
  for (char& digit : digits) digit = static_cast<char>('0' + random.between(0, 9));
  return digits;
}

cv::Mat1b writeDigits(const std::string& digits, const CharacterPictures& pictures, bool touching,
                      Random& random) {
  constexpr int kSide = 28;
  constexpr int kSolid = 100;
  cv::Mat1b ink = cv::Mat1b::zeros(2 * kSide, (static_cast<int>(digits.size()) + 3) * kSide);
  for (const char digit : digits) {
    const cv::Mat1b& picture = random.pick(pictures.at(digit));
    const cv::Mat1b solid = picture > kSolid;
    const cv::Rect written = cv::boundingRect(ink > kSolid);
    cv::Rect place(
        std::max(kSide, written.br().x) - cv::boundingRect(solid).x + random.between(1, 7),
        kSide / 2 + random.between(-2, 2), kSide, kSide);
    const auto touches = [&] { return cv::countNonZero(solid & (ink(place) > kSolid)) > 0; };
    for (int moved = 0; touching && !written.empty() && moved < 16 && !touches(); ++moved)
      --place.x;
    cv::Mat target = ink(place);
    cv::max(target, cv::Mat(picture), target);
  }
  return 255 - ink(imaging::padded(cv::boundingRect(ink), 6, ink.size()));
}

}  // namespace penmark::training
