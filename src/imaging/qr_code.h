#pragma once

#include <optional>
#include <string>

#include "imaging/sheet.h"

namespace penmark::imaging {

struct QrCode {
  std::string text;
  /// From the code's own top left, whichever way up it lies.
  Corners corners;
};

/// Black on white, a pixel for each module, with no margin.
cv::Mat1b drawQrCode(const std::string& text);

/// A code in the picture whose text starts with `prefix`.
std::optional<QrCode> findQrCode(const cv::Mat1b& grey, std::string_view prefix);

}  // namespace penmark::imaging
