#pragma once

#include "ui/list_dialog.h"
#include "ui/school.h"
#include "ui/worker.h"

namespace penmark::ui {

/// Takes the words of a test or a practice list, and points out likely slips as they are typed.
class KeyDialog : public ListDialog {
 public:
  /// Practice has no teacher at hand to say which of two homophones is meant.
  enum class Use { kTest, kPractice };

 protected:
  KeyDialog(QWidget* parent, const QString& title, School& school, const classroom::Key& key,
            Use use);
  /// An exception keeps the dialog open.
  virtual void takeKey(classroom::Key key) = 0;

 private:
  bool take(const QString& text) final;
  void checkWords();

  School& school_;
  Use use_;
  QLabel* notes_;
  /// The words whose warnings have been on show.
  QString warnedOf_;
  Worker checker_;
};

}  // namespace penmark::ui
