#pragma once

#include "ui/marking/open_test.h"

namespace penmark::ui {

/// Shows the sheet's whole page with its marks, and `question` picked out, until Space or Escape.
void showWholePage(const OpenTest& open, classroom::Id sheet, int question, QWidget* parent);

}  // namespace penmark::ui
