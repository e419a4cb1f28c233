#pragma once

#include "ui/list_dialog.h"
#include "ui/school.h"

class QLineEdit;

namespace penmark::ui {

/// Takes a roster, for a new class or to add to the current one. The first class sets the PIN too.
class ClassDialog : public ListDialog {
 public:
  enum Purpose { kNewClass, kMorePupils };

  ClassDialog(School& school, Purpose purpose, QWidget* parent);

 private:
  bool take(const QString& text) override;

  School& school_;
  /// Each is null unless it is asked for.
  QLineEdit* name_ = nullptr;
  QLineEdit* pin_ = nullptr;
};

}  // namespace penmark::ui
