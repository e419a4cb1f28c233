#include "ui/chart.h"

#include <ranges>

#include <QBarCategoryAxis>
#include <QBarSet>
#include <QCategoryAxis>
#include <QChartView>
#include <QGraphicsLayout>
#include <QHorizontalBarSeries>
#include <QLineSeries>
#include <QVBoxLayout>
#include <QValueAxis>

#include "ui/actions.h"
#include "ui/theme.h"

namespace penmark::ui {
namespace {

/// Qt Charts takes labels for HTML, and drops one that repeats another.
QString axisLabel(const QString& text, qsizetype index) {
  return text.toHtmlEscaped() + QString("<!--%1-->").arg(index);
}

/// With the labels at 0, 1, 2 and so on.
QCategoryAxis* steppedAxis(const QStringList& labels, double margin) {
  auto* axis = new QCategoryAxis;
  axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
  axis->setStartValue(-1);
  for (qsizetype index = 0; index < labels.size(); ++index)
    axis->append(axisLabel(labels[index], index), static_cast<double>(index));
  axis->setRange(-margin, static_cast<double>(labels.size() - 1) + margin);
  return axis;
}

QLineSeries* lineThrough(const QList<QPointF>& points, const QColor& colour, double width) {
  auto* line = new QLineSeries;
  line->append(points);
  line->setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  return line;
}

}  // namespace

/// Puts a new chart in the card's place.
class Chart::Plot {
 public:
  Plot(Chart& card, bool empty, QAbstractAxis* across, QAbstractAxis* up) : chart_(new QChart) {
    chart_->legend()->hide();
    chart_->setBackgroundVisible(false);
    chart_->setMargins({4, 4, 12, 0});
    chart_->layout()->setContentsMargins(0, 0, 0, 0);
    for (const auto& [axis, side] : {std::pair{across, Qt::AlignBottom}, {up, Qt::AlignLeft}}) {
      axis->setLabelsColor(colours().text);
      axis->setLabelsFont(card.font());
      axis->setGridLineColor(colours().border);
      axis->setLineVisible(false);
      axis->setTruncateLabels(false);
      chart_->addAxis(axis, side);
    }
    const std::unique_ptr<QChart> old(card.view_->chart());
    card.view_->setChart(chart_);
    card.view_->setVisible(!empty);
    card.empty_->setVisible(empty);
  }

  void add(QAbstractSeries* series) const {
    chart_->addSeries(series);
    for (QAbstractAxis* axis : chart_->axes()) series->attachAxis(axis);
  }

 private:
  QChart* chart_;
};

Chart::Chart(const QString& title, const QString& ifEmpty)
    : view_(new QChartView), empty_(newParagraph(ifEmpty, "quiet")) {
  setProperty("role", "card");
  setObjectName(title);
  setAccessibleName(title);
  view_->setRenderHint(QPainter::Antialiasing);
  view_->setProperty("role", "chart");
  view_->setFocusPolicy(Qt::NoFocus);
  view_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  view_->hide();
  empty_->setAlignment(Qt::AlignCenter);
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(newLabel(title, "heading"));
  layout->addWidget(view_, 1);
  layout->addWidget(empty_, 1);
  setMinimumHeight(170);
}

void Chart::showBars(const std::vector<Value>& values) {
  auto* names = new QBarCategoryAxis;
  auto* bars = new QBarSet({});
  QStringList described;
  double most = 1;
  for (const Value& value : values | std::views::reverse) {
    names->append(axisLabel(value.label, names->count()));
    bars->append(value.number);
    most = std::max(most, value.number);
    described.prepend(value.label + ": " + QString::number(value.number));
  }
  bars->setColor(colours().accent);
  bars->setBorderColor(Qt::transparent);
  auto* series = new QHorizontalBarSeries;
  series->append(bars);
  series->setBarWidth(0.7);
  auto* counts = new QValueAxis;
  counts->setTickType(QValueAxis::TicksDynamic);
  counts->setTickInterval(std::ceil(most / 6));
  counts->setLabelFormat("%d");
  names->setGridLineVisible(false);
  Plot(*this, values.empty(), counts, names).add(series);
  counts->setRange(0, most * 1.02);
  setAccessibleDescription(described.join("; "));
}

void Chart::showTrend(const std::vector<Value>& values) {
  constexpr size_t kMostLabels = 6;
  QStringList labels;
  QStringList described;
  QList<QPointF> points;
  for (const auto& [label, number] : values) {
    labels += points.size() % ((values.size() + kMostLabels - 1) / kMostLabels) == 0 ? label : "";
    points.emplace_back(static_cast<double>(points.size()), number / 50);
    described += QString("%1: %2%").arg(label).arg(qRound(number));
  }
  QCategoryAxis* across = steppedAxis(labels, 0.4);
  across->setGridLineVisible(false);
  QLineSeries* line = lineThrough(points, colours().accent, 2.5);
  line->setPointsVisible(true);
  line->setMarkerSize(5);
  Plot(*this, values.empty(), across, steppedAxis({"0%", "50%", "100%"}, 0.12)).add(line);
  setAccessibleDescription(described.join("; "));
}

void Chart::showCurves(const std::vector<QList<QPointF>>& curves, const QStringList& xLabels,
                       const QStringList& yLabels) {
  const Plot plot(*this, curves.empty(), steppedAxis(xLabels, 0.1), steppedAxis(yLabels, 0.2));
  for (const QList<QPointF>& curve : curves) {
    const bool last = &curve == &curves.back();
    plot.add(lineThrough(curve, last ? colours().accent : withAlpha(colours().quiet, 90),
                         last ? 2.5 : 1.5));
  }
}

}  // namespace penmark::ui
