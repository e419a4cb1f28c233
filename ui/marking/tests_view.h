#pragma once

#include "ui/marking/names_page.h"
#include "ui/marking/results_page.h"
#include "ui/marking/review_page.h"
#include "ui/view.h"

class QStackedWidget;
class QTabWidget;

namespace penmark::ui {

/// A class's tests, from the word list to the marks.
class TestsView : public View {
  Q_OBJECT

 public:
  explicit TestsView(School& school);
  ~TestsView() override;

  OpenTest& openTest() { return open_; }
  ReviewPage& review() { return *review_; }
  bool busy() const override { return tasks_->busy(); }
  void addScans(const QStringList& paths);

 private:
  QWidget* makeTools();
  void listTests();
  void refresh();
  void showStep(QWidget* page);
  void newTest();
  void chooseScans();
  void printSheets();
  void exportMarks();
  /// For everyone, or only the pupil who is chosen under Results.
  void handBack(bool onePupil);
  void deleteTest();

  School& school_;
  TaskBar* tasks_;
  OpenTest open_;
  QComboBox* chooser_;
  QStackedWidget* body_;
  QTabWidget* steps_;
  NamesPage* names_;
  ReviewPage* review_;
  ResultsPage* results_;
  QList<QAction*> needTest_;
};

}  // namespace penmark::ui
