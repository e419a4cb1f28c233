#pragma once

#include <QLabel>
#include <QListWidget>

#include "classroom/round.h"
#include "ui/practice/progress_charts.h"

namespace penmark::ui {

/// How a round went.
class SummaryPage : public QWidget {
 public:
  explicit SummaryPage(const std::function<void()>& onDone);
  void present(const classroom::Round& round, std::span<const classroom::Attempt> attempts);

 private:
  QLabel* score_;
  QListWidget* words_;
  ProgressCharts* charts_;
};

}  // namespace penmark::ui
