#pragma once

#include <opencv2/core.hpp>

#include "training/practice_text.h"

namespace penmark::training {

enum class Lettering { kHandwritten, kPrinted };

/// Draws text in installed fonts. Needs a QGuiApplication.
class FontWriter {
 public:
  /// Throws, naming the Debian package, if a font is not installed.
  explicit FontWriter(Lettering lettering);

  struct Face {
    const char* family;
    const char* package;
    bool capitalsOnly = false;
  };

  /// A font with a weight, slant and spacing.
  struct Style {
    const Face* face;
    bool bold;
    bool italic;
    float spacing;
  };
  Style chooseStyle(Random& random) const;

  /// Black on white, with the baseline at 1.2 × `pixels`. `text` becomes what was drawn: some fonts
  /// have only capitals, or lack a sign.
  static cv::Mat1b write(std::string& text, const Style& style, int pixels);

 private:
  Lettering lettering_;
};

}  // namespace penmark::training
