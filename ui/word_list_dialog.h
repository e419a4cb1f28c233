#pragma once

#include <QDialog>

#include "ui/workspace.h"

namespace penmark::ui {

/// Lets a teacher type, paste or load the words that rank ahead of the dictionary.
class WordListDialog : public QDialog {
 public:
  WordListDialog(Workspace& workspace, QWidget* parent);
};

}  // namespace penmark::ui
