#pragma once

#include <optional>

#include "imaging/clean_page.h"
#include "nets/detector.h"
#include "reading/page.h"

namespace penmark::reading {

/// The detector sees a page of ordinary writing at 75 dpi.
inline constexpr float kDetectorScale = 0.5F;

/// The darkness of an evenly lit page, at the detector's scale.
cv::Mat1b detectorInput(const cv::Mat1b& flattened, float scale);

/// The page's words, large and small, in its own pixels. `proposals` gets the regions that the
/// words of ordinary size were chosen from.
std::vector<nets::Box> detectWords(const nets::Detector& detector, const imaging::CleanPage& page,
                                   std::vector<nets::Box>* proposals = nullptr);

/// A page's ink, in pieces that are whole words where a kind is given, and components elsewhere.
struct SortedInk {
  imaging::Components ink;
  /// One for each piece, or empty if no detector was used.
  std::vector<std::optional<Kind>> kinds;
};

/// Gives each word the ink in its box, which tightens the box and parts words that touch.
/// Components outside every box stay as they are, so that what the detector missed is still read.
SortedInk sortInk(const imaging::Components& components, const std::vector<nets::Box>& words);

}  // namespace penmark::reading
