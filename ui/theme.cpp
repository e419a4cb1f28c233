#include "ui/theme.h"

#include <QApplication>
#include <QPalette>
#include <QWidget>

#include "formats/files.h"
#include "ui/icons.h"

namespace penmark::ui {
namespace {

bool isDark = false;

const Colours& darkColours() {
  static const Colours kDark{0x1B1D27, 0x262936, 0x3B3F52, 0xECEDF5, 0xA3A8BF, 0x9C95FF,
                             0x15132E, 0x37365C, 0x21242F, 0x424A68, 0xF1F3FF, 0x5FD39A,
                             0xF5BD4F, 0xFF8578, 0x7DB7FF, 0xDD9BFF};
  return kDark;
}

}  // namespace

const Colours& lightColours() {
  static const Colours kLight{0xF4F2EE, 0xFFFFFF, 0xDDD9D0, 0x24263A, 0x666A80, 0x5347D9,
                              0xFFFFFF, 0xE6E3FB, 0xFFFDF7, 0xBCD0EA, 0x1F2A66, 0x16794A,
                              0xA86500, 0xC8362A, 0x1E66C7, 0x9330BF};
  return kLight;
}

const Colours& colours() {
  return isDark ? darkColours() : lightColours();
}

void applyTheme(Theme theme) {
  // Asked before the first restyling, while the palette is still the desktop's.
  static const bool kDesktopIsDark = QApplication::palette().window().color().lightness() < 128;
  isDark = theme == Theme::kDark || (theme == Theme::kSystem && kDesktopIsDark);
  const Colours& set = colours();
  QPalette palette(set.card, set.window);
  for (const auto role :
       {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
    palette.setColor(role, set.text);
    palette.setColor(QPalette::Disabled, role, withAlpha(set.quiet, 130));
  }
  palette.setColor(QPalette::Base, set.card);
  palette.setColor(QPalette::ToolTipBase, set.card);
  palette.setColor(QPalette::PlaceholderText, set.quiet);
  palette.setColor(QPalette::Highlight, set.accent);
  palette.setColor(QPalette::Link, set.accent);
  palette.setColor(QPalette::HighlightedText, set.onAccent);

  linkWindowFiles();
  QString sheet = formats::readFile(":/style.qss", 1);
  for (const auto& [name, colour] : {std::pair{"@window", set.window},
                                     {"@card", set.card},
                                     {"@border", set.border},
                                     {"@text", set.text},
                                     {"@quiet", set.quiet},
                                     {"@accent", set.accent},
                                     {"@onAccent", set.onAccent},
                                     {"@tint", set.tint},
                                     {"@sure", set.sure},
                                     {"@unsure", set.unsure},
                                     {"@guess", set.guess}}) {
    sheet.replace(name, colour.name());
  }
  qApp->setStyleSheet({});
  QApplication::setStyle("Fusion");
  QApplication::setPalette(palette);
  qApp->setStyleSheet(sheet);
}

QColor colourOf(const reading::Word& word, const Colours& set) {
  if (word.corrected) return set.settled;
  if (word.kind == reading::Kind::kPrinted || word.written.empty()) return set.quiet;
  return word.confidence >= reading::kSure    ? set.sure
         : word.confidence >= reading::kGuess ? set.unsure
                                              : set.guess;
}

QColor withAlpha(QColor colour, int alpha) {
  colour.setAlpha(alpha);
  return colour;
}

}  // namespace penmark::ui
