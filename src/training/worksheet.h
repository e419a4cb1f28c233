#pragma once

#include "training/word_cutouts.h"

namespace penmark::training {

/// A page at 150 dpi with a box around every word.
struct BoxedPage {
  cv::Mat1b grey;
  std::vector<nets::Box> words;
};

/// Makes up half a worksheet: paragraphs, numbered prompts with answers, tables and pictures, on
/// plain, ruled or squared paper, as a camera would see it.
BoxedPage composeWorksheet(const WordCutouts& cutouts, Random& random);

}  // namespace penmark::training
