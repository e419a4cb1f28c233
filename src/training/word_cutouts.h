#pragma once

#include "nets/boxes.h"
#include "training/font_writer.h"
#include "training/glyph_writer.h"
#include "training/ink_writer.h"
#include "training/real_lines.h"

namespace penmark::training {

/// A word's darkness, cropped to its ink.
struct Cutout {
  cv::Mat1b dark;
  nets::BoxClass kind = nets::BoxClass::kHandwritten;
  /// The row of the middle of its small letters.
  float middle = 0;
  /// The space that its writer leaves after it.
  float gap = 0;
};

/// Gives one word after another, in one hand or font.
using WordSource = std::function<Cutout()>;

/// Sources of words for composed pages. Sizes are the heights of small letters, in pixels.
class WordCutouts {
 public:
  WordCutouts(const InkWriter& pen, const GlyphWriter& glyphs, const PracticeText& text)
      : pen_(pen), glyphs_(glyphs), text_(text) {}

  void addRealLine(const std::string& writer, const AlignedLine& line);

  /// These keep a reference to `random`.
  WordSource hand(float size, Random& random) const;
  WordSource print(float size, Random& random) const;
  /// Such as "B4-12" or "UNIT", which stand alone in the corners of sheets.
  WordSource codes(float size, Random& random) const;
  /// "1.", "2." and so on.
  WordSource numbers(bool printed, float size, Random& random) const;

 private:
  using Words = std::function<std::string()>;
  WordSource inFont(Words words, float size, Random& random) const;
  static WordSource inPen(std::function<ink::Ink()> words, float size, Random& random);

  const InkWriter& pen_;
  const GlyphWriter& glyphs_;
  const PracticeText& text_;
  FontWriter fonts_{Lettering::kPrinted};
  std::vector<std::vector<Cutout>> realHands_;
  std::string latestWriter_;
};

}  // namespace penmark::training
