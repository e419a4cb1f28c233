#pragma once

#include "training/data_sets.h"
#include "training/practice_text.h"

namespace penmark::training {

/// Writes any text in print, from real single characters, with a child's uneven sizes and gaps.
class GlyphWriter {
 public:
  GlyphWriter(const std::vector<InkSample>& characters, CharacterPictures pictures);

  /// From one writer's pen strokes, borrowing from others what that writer lacks.
  ink::Ink writeInk(const std::string& text, Random& random) const;

  /// From scanned letters and digits; the text's other characters are left out of `text` too.
  cv::Mat1b writePicture(std::string& text, Random& random) const;

 private:
  using Glyphs = std::map<char, std::vector<ink::Ink>>;
  std::vector<Glyphs> writers_;
  Glyphs everyone_;
  CharacterPictures pictures_;
};

}  // namespace penmark::training
