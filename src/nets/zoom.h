#pragma once

#include <algorithm>
#include <cmath>
#include <string_view>

namespace penmark::nets {

struct Zoom {
  float wide = 1;
  float tall = 1;
};

/// Brings a normalised line nearer to the size that is read best. Its ink alone can mislead, as
/// when small letters lie between long tails; a first reading, `text`, counts the letters.
inline Zoom zoomFor(int columns, std::string_view text) {
  constexpr float kBestPitch = 17.5F;
  constexpr int kMarginColumns = 8;
  // Under 1, because the first reading may have lost or gained a letter.
  constexpr float kTrust = 0.6F;
  float letters = 0;
  for (const char letter : text) {
    const auto among = [letter](std::string_view set) { return set.find(letter) != set.npos; };
    letters += among(".,'!:;")  ? 0.4F
               : among("iIlj1") ? 0.6F
               : among("frt")   ? 0.8F
               : among("mMwW")  ? 1.45F
                                : 1.05F;
  }
  const float pitch =
      static_cast<float>(std::max(columns - kMarginColumns, 1)) / std::max(letters, 1.F);
  const float wide = std::clamp(std::pow(kBestPitch / pitch, kTrust), 0.8F, 1.8F);
  return {wide, std::sqrt(wide)};
}

}  // namespace penmark::nets
