#pragma once

#include <QDeadlineTimer>
#include <QPointer>
#include <QStackedWidget>

#include "ui/practice/home_page.h"
#include "ui/practice/round_page.h"
#include "ui/practice/summary_page.h"
#include "ui/school.h"
#include "ui/write_view.h"

namespace penmark::ui {

/// Pupil mode. It holds one pupil's practice at a time, and no way to anything else but the PIN.
class PupilWindow : public QWidget {
  Q_OBJECT

 public:
  PupilWindow(School& school, std::unique_ptr<Voice> voice);
  // Its pages use the voice as they go.
  ~PupilWindow() override { delete pages_; }

  RoundPage& round() { return *round_; }
  /// Null unless it shows.
  WriteView* freeWriting() { return writing_.get(); }

 Q_SIGNALS:
  /// The right PIN was given.
  void unlocked();

 protected:
  void closeEvent(QCloseEvent* event) override;

 private:
  /// Asks first if there is writing that is not saved.
  bool mayLeavePage();
  QWidget* makeNames();
  void showPage(QWidget* page);
  /// Loads the pupil's record afresh.
  void goHome();
  void play(classroom::Round round);
  void askForPin();

  School& school_;
  std::unique_ptr<Voice> voice_;
  classroom::Pupil pupil_;
  jobs::PracticeRecord record_;
  int wrongPins_ = 0;
  QDeadlineTimer pinPause_;
  QStackedWidget* pages_;
  QLabel* greeting_;
  QPushButton* back_;
  QWidget* names_;
  HomePage* home_;
  RoundPage* round_;
  SummaryPage* summary_;
  QPointer<WriteView> writing_;
  Worker loader_;
};

}  // namespace penmark::ui
