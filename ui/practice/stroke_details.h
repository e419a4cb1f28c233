#pragma once

#include <QLabel>

#include "ink/stroke.h"
#include "ui/chart.h"

namespace penmark::ui {

/// The pen's directions in one attempt, drawn over those in earlier attempts at the word.
class StrokeDetails : public QWidget {
 public:
  StrokeDetails();
  /// The last stands out.
  void present(const std::vector<ink::Ink>& attempts);

 private:
  QLabel* counts_;
  Chart *curve_, *histogram_;
};

}  // namespace penmark::ui
