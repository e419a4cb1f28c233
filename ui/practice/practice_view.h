#pragma once

#include <QStackedWidget>

#include "ui/practice/attempts_page.h"
#include "ui/view.h"

namespace penmark::ui {

/// For the teacher: the lists that the class practises, the pupils' work, and the way to pupil
/// mode.
class PracticeView : public View {
  Q_OBJECT

 public:
  explicit PracticeView(School& school);
  AttemptsPage& attempts() { return *attempts_; }

 Q_SIGNALS:
  void pupilModeWanted();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QWidget* makeTools();
  void refresh();
  void edit(const store::PracticeList& list);
  void startPupilMode();

  School& school_;
  std::vector<store::PracticeList> lists_;
  QStackedWidget* body_;
  Table* table_;
  AttemptsPage* attempts_;
  QList<QAction*> needClass_, needList_;
};

}  // namespace penmark::ui
