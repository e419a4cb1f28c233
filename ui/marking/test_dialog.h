#pragma once

#include "classroom/test.h"
#include "ui/key_dialog.h"
#include "ui/marking/open_test.h"

class QCheckBox;
class QDateEdit;
class QLineEdit;
class QPushButton;

namespace penmark::ui {

/// A test's title, date and words, and the teacher's own worksheet if there is one.
class TestDialog : public KeyDialog {
 public:
  /// `test` is loaded with Detail::kScheme, or is new.
  TestDialog(OpenTest& open, classroom::Test test, QWidget* parent);

  void useWorksheet(const QString& path);

 private:
  void takeKey(classroom::Key key) override;
  void showWorksheet();

  OpenTest& open_;
  classroom::Test test_;
  QLineEdit* title_;
  QDateEdit* date_;
  QCheckBox* matchCase_;
  QLabel* worksheet_;
  QPushButton *choose_, *adjust_, *drop_;
  Worker finder_;
};

}  // namespace penmark::ui
