#pragma once

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QToolBar>

#include "jobs/practice.h"
#include "ui/practice/answer_box.h"
#include "ui/practice/letter_feedback.h"
#include "ui/practice/voice.h"
#include "ui/worker.h"
#include "ui/workspace.h"

namespace penmark::ui {

/// Plays a round: the prompt, the box to write in, and the feedback.
class RoundPage : public QWidget {
  Q_OBJECT

 public:
  RoundPage(Workspace& workspace, Voice& voice);

  void play(classroom::Id pupil, classroom::Round round);
  const classroom::Round& round() const { return round_; }
  AnswerBox& box() { return *box_; }

 Q_SIGNALS:
  void answered(const penmark::classroom::Attempt& attempt);
  void finished();

 protected:
  void hideEvent(QHideEvent* event) override;

 private:
  enum class Stage { kLooking, kWriting, kChecking, kFeedback };

  QWidget* makeTools();
  /// The round's own, unless this word or this computer cannot give it.
  classroom::Prompt prompt() const;
  void ask();
  void speak();
  void enter(Stage stage);
  void goOn();
  void check();
  void take(classroom::Attempt attempt);
  void tell(const QString& message, const char* role);

  Workspace& workspace_;
  Voice& voice_;
  classroom::Id pupil_ = 0;
  classroom::Round round_;
  Stage stage_ = Stage::kLooking;
  QProgressBar* progress_;
  QLabel *message_, *prompt_;
  SpellingTiles* tiles_;
  AnswerBox* box_;
  QLineEdit* typed_;
  QPushButton *hear_, *giveUp_, *go_;
  QCheckBox* slow_;
  QAction* pen_ = nullptr;
  QWidget* tools_;
  Worker judge_;
};

}  // namespace penmark::ui
