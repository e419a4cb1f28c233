#pragma once

#include <QLineEdit>

#include "ui/key_dialog.h"

namespace penmark::ui {

/// A list for the class to practise. It is new if its id is 0.
class PracticeListDialog : public KeyDialog {
 public:
  PracticeListDialog(School& school, const store::PracticeList& list, QWidget* parent);

 private:
  void takeKey(classroom::Key key) override;

  School& school_;
  classroom::Id id_;
  QLineEdit* title_;
};

}  // namespace penmark::ui
