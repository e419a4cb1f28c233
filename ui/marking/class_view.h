#pragma once

#include "jobs/stored_tests.h"
#include "ui/chart.h"
#include "ui/school.h"
#include "ui/table.h"
#include "ui/task_bar.h"
#include "ui/view.h"

class QStackedWidget;

namespace penmark::ui {

/// A class's pupils with their marks over time, and the care of the store as a whole.
class ClassView : public View {
  Q_OBJECT

 public:
  explicit ClassView(School& school);
  ~ClassView() override { delete tasks_; }

  bool busy() const override { return tasks_->busy(); }
  void backUp(const QString& path);
  void restore(const QString& path);

 Q_SIGNALS:
  /// A backup has been checked and is waiting to take the store's place.
  void restoreReady();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  QWidget* makeTools();
  QList<QAction*> makeStoreActions();
  void refresh();
  void showPupils();
  void showPupil();
  /// Null if there is none.
  const classroom::Pupil* pupil() const;
  void editPupil();
  void deletePupil();

  School& school_;
  TaskBar* tasks_;
  QStackedWidget* body_;
  Table* pupils_;
  Chart* marks_;
  QList<QAction*> needClass_;
  std::map<classroom::Id, std::vector<jobs::MarkInTime>> history_;
  Worker loader_;
};

}  // namespace penmark::ui
