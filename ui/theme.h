#pragma once

#include <QColor>

#include "reading/page.h"

namespace penmark::ui {

struct Colours {
  QColor window, card, border, text, quiet, accent, onAccent, tint;
  QColor paper, rule, ink;
  QColor sure, unsure, guess, settled, unlisted;
};

enum class Theme { kSystem, kLight, kDark };

/// Restyles the whole application.
void applyTheme(Theme theme);

const Colours& colours();
/// For drawing over scans, which are light in either theme.
const Colours& lightColours();

/// By confidence, unless a person has settled the word or it is printed.
QColor colourOf(const reading::Word& word, const Colours& set = colours());

QColor withAlpha(QColor colour, int alpha);

}  // namespace penmark::ui
