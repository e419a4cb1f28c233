#pragma once

#include <string>

#include "training/data_sets.h"
#include "training/practice_text.h"

namespace penmark::training {

/// Two to six digits.
std::string anyDigits(Random& random);

/// Scanned digits side by side at their own size, black on white. If `touching`, each is pushed up
/// against the last.
cv::Mat1b writeDigits(const std::string& digits, const CharacterPictures& pictures, bool touching,
                      Random& random);

}  // namespace penmark::training
