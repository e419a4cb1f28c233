#pragma once

#include <span>

#include "classroom/attempt.h"
#include "ui/chart.h"

namespace penmark::ui {

/// A pupil's words right first time by day, beside the letters that were most often unclear.
class ProgressCharts : public QWidget {
 public:
  ProgressCharts();
  void present(std::span<const classroom::Attempt> attempts);

 private:
  Chart *days_, *letters_;
};

}  // namespace penmark::ui
