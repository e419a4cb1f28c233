#pragma once

#include <string_view>

#include "ink/stroke.h"

namespace penmark::samples {

/// Small letters, digits, spaces and . - ' as a tidy child might print them, from a baseline that
/// starts at `origin`. With `dotsLast`, every dot and crossing comes after all the other strokes.
ink::Ink penText(std::string_view text, cv::Point2f origin = {50, 105}, float smallHeight = 36,
                 bool dotsLast = false);

}  // namespace penmark::samples
