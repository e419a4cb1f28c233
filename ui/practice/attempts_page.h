#pragma once

#include <QPushButton>

#include "ui/practice/ink_replay.h"
#include "ui/practice/letter_feedback.h"
#include "ui/practice/progress_charts.h"
#include "ui/practice/stroke_details.h"
#include "ui/school.h"
#include "ui/table.h"
#include "ui/worker.h"

namespace penmark::ui {

/// For the teacher: each pupil's attempts, their ink and their progress.
class AttemptsPage : public QWidget {
 public:
  explicit AttemptsPage(School& school);
  InkReplay& replay() { return *replay_; }

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void listPupils();
  void loadAttempts();
  void listAttempts();
  void showAttempt();

  School& school_;
  /// The earliest first, though the table has the latest on top.
  std::vector<classroom::Attempt> attempts_;
  Table *pupils_, *table_;
  InkReplay* replay_;
  SpellingTiles* tiles_;
  ProgressCharts* charts_;
  StrokeDetails* details_;
  Worker loader_;
};

}  // namespace penmark::ui
