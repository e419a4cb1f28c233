#pragma once

#include <vector>

#include <QFrame>

class QChartView;
class QLabel;

namespace penmark::ui {

/// A chart on a card, in the theme's colours. All of its text is plain.
class Chart : public QFrame {
 public:
  /// `ifEmpty` shows while there is nothing to draw.
  Chart(const QString& title, const QString& ifEmpty);

  struct Value {
    QString label;
    double number = 0;
  };
  /// Lying bars, the first at the top.
  void showBars(const std::vector<Value>& values);
  /// Percentages from left to right.
  void showTrend(const std::vector<Value>& values);
  /// Curves over one range of x. The last stands out, over the others.
  void showCurves(const std::vector<QList<QPointF>>& curves, const QStringList& xLabels,
                  const QStringList& yLabels);

 private:
  class Plot;

  QChartView* view_;
  QLabel* empty_;
};

}  // namespace penmark::ui
