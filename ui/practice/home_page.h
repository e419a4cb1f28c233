#pragma once

#include <QLabel>
#include <QListWidget>
#include <QPushButton>

#include "jobs/practice.h"
#include "ui/practice/progress_charts.h"
#include "ui/practice/voice.h"

namespace penmark::ui {

/// Where a pupil picks the words, and how to be asked them.
class HomePage : public QWidget {
  Q_OBJECT

 public:
  explicit HomePage(const Voice& voice);
  void present(const jobs::PracticeRecord& record);

 Q_SIGNALS:
  void roundWanted(const penmark::classroom::WordList& list, penmark::classroom::Prompt prompt);
  void unfinishedWanted();
  void freeWritingWanted();

 private:
  void showPrompts();

  const Voice& voice_;
  std::vector<classroom::WordList> lists_;
  QListWidget* titles_;
  /// By Prompt.
  std::vector<QPushButton*> prompts_;
  QLabel* trouble_;
  QPushButton* carryOn_;
  ProgressCharts* charts_;
};

}  // namespace penmark::ui
