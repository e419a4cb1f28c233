#include "ui/practice/progress_charts.h"

#include <QHBoxLayout>

#include "classroom/progress.h"
#include "ui/actions.h"

namespace penmark::ui {

ProgressCharts::ProgressCharts()
    : days_(new Chart("Right first time", "No practice yet.")),
      letters_(new Chart("Letters to make clearer",
                         "None so far. Only a pen or finger is judged on this.")) {
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(days_, 3);
  layout->addWidget(letters_, 2);
}

void ProgressCharts::present(std::span<const classroom::Attempt> attempts) {
  constexpr size_t kMostDays = 60;
  constexpr size_t kMostLetters = 5;
  const std::vector<classroom::DayScore> days = classroom::scoresByDay(attempts);
  std::vector<Chart::Value> values;
  for (const auto& [date, right, words] : std::span(days).last(std::min(days.size(), kMostDays)))
    values.push_back({shortDate(QString::fromStdString(date)), 100.0 * right / words});
  days_->showTrend(values);
  values.clear();
  for (const auto& [letter, count] : classroom::unclearLetters(attempts)) {
    if (values.size() < kMostLetters)
      values.push_back({QString(letter), static_cast<double>(count)});
  }
  letters_->showBars(values);
}

}  // namespace penmark::ui
