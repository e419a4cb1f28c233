#pragma once

#include <QDialog>
#include <QUndoStack>

#include "classroom/form.h"
#include "ui/page_editor.h"
#include "ui/page_view.h"

class QComboBox;

namespace penmark::ui {

/// Shows where answers are looked for on a worksheet, for the teacher to move, add and renumber.
class FieldsDialog : public QDialog {
 public:
  FieldsDialog(classroom::Form form, QWidget* parent);

  const classroom::Form& form() const { return form_; }
  PageEditor& editor() { return editor_; }

 private:
  void showPage(int page);
  /// Takes the boxes into the form, and numbers them again.
  void takeBoxes();
  void showSelection();
  int firstNumber() const;

  classroom::Form form_;
  int page_ = 0;
  PageEditor editor_;
  QUndoStack history_;
  PageView* view_;
  QComboBox* use_;
};

}  // namespace penmark::ui
