#pragma once

#include <QPixmap>
#include <QUndoStack>

#include "classroom/review.h"
#include "jobs/stored_tests.h"
#include "ui/school.h"
#include "ui/task_bar.h"
#include "ui/theme.h"

namespace penmark::ui {

/// The test that is being marked, and all that can be done to it. Each change is saved at once.
class OpenTest : public QObject {
  Q_OBJECT

 public:
  OpenTest(School& school, TaskBar& tasks);

  School& school() const { return school_; }
  Workspace& workspace() const { return school_.workspace(); }
  const classroom::Roster& roster() const { return school_.roster(); }
  /// Its id is 0 while none is open. References into it last until the next `changed`.
  const classroom::Test& test() const { return test_; }
  QUndoStack& history() { return history_; }

  void open(classroom::Id id);
  /// Saves a new test and opens it, or marks an old one again by its new key.
  void save(classroom::Test test);
  void addScans(const QStringList& paths);

  /// As one step that can be undone.
  void decide(const QString& name, const std::vector<store::DecisionAt>& decisions);
  /// What has been decided so far, to be changed and passed to `decide`.
  store::DecisionAt decisionOn(classroom::Id sheet, int question) const;
  /// Gives the pupil a sheet to type marks on, and returns its id.
  classroom::Id addTypedSheet(const classroom::Pupil& pupil);
  /// Saves the sheets' `pupil`, `pupilConfirmed` and `accepted`.
  void saveOwners(const std::vector<classroom::Sheet>& sheets);
  void eraseSheet(classroom::Id sheet);
  void setExcused(classroom::Id pupil, bool excused);

  void printSheets(const QString& path, bool named, classroom::SheetStyle style);
  void exportMarks(const formats::MarksFormat& format, const QString& path,
                   std::optional<classroom::Id> pupil = {});

  /// No larger than `size`. Null if there is none.
  QPixmap crop(classroom::Id sheet, int question, QSize size) const;

 Q_SIGNALS:
  void changed();
  /// A decision about that answer was undone or redone.
  void revisited(penmark::classroom::Id sheet, int question);

 private:
  class DecisionEdit;

  /// Has `task` work on a store of its own, off the UI thread.
  void start(
      const QString& activity,
      std::function<void(const reading::Engine&, const store::Store&, const TaskBar::Control&)>
          task);
  jobs::StepHandler reloadingAfterEachStep(const TaskBar::Control& control);
  void reloadInBackground();
  /// Does `work` on the store, and shows the outcome.
  void change(const std::function<void(const store::Store&)>& work);

  School& school_;
  TaskBar& tasks_;
  classroom::Test test_;
  QUndoStack history_;
  /// Counts changes made here, which a load that began earlier would lack.
  int revision_ = 0;
  Worker loader_;
};

QColor colourOf(classroom::Verdict verdict, const Colours& set = colours());
/// A tick, a cross or the like, so that colour is not the only sign.
QString signOf(classroom::Verdict verdict);

}  // namespace penmark::ui
