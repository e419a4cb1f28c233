#pragma once

#include "ui/list_dialog.h"
#include "ui/workspace.h"

namespace penmark::ui {

/// Edits the words that rank ahead of the dictionary.
class WordListDialog : public ListDialog {
 public:
  WordListDialog(Workspace& workspace, QWidget* parent);

 private:
  bool take(const QString& text) override;

  Workspace& workspace_;
};

}  // namespace penmark::ui
