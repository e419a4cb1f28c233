#include "ui/practice/stroke_details.h"

#include <QGridLayout>

#include "ink/features.h"
#include "ui/actions.h"

namespace penmark::ui {

StrokeDetails::StrokeDetails()
    : counts_(newLabel({}, "quiet")),
      curve_(new Chart("Direction along the word", "This attempt has no ink.")),
      histogram_(new Chart("Share of each direction", "This attempt has no ink.")) {
  setObjectName("details");
  counts_->setObjectName("counts");
  auto* layout = new QGridLayout(this);
  layout->setContentsMargins({});
  layout->addWidget(curve_, 0, 0);
  layout->addWidget(histogram_, 0, 1);
  layout->addWidget(counts_, 1, 0, 1, 2);
  layout->setColumnStretch(0, 3);
  layout->setColumnStretch(1, 2);
}

void StrokeDetails::present(const std::vector<ink::Ink>& attempts) {
  const QStringList arrows{"→", "↗", "↑", "↖", "←", "↙", "↓", "↘"};
  std::vector<QList<QPointF>> curves;
  std::vector<QList<QPointF>> histograms;
  counts_->clear();
  for (const ink::Ink& strokes : attempts) {
    const std::vector<ink::Segment> segments = ink::segmentsOf(strokes);
    std::vector<uint8_t> chainCode;
    qsizetype added = 0;
    int loops = 0;
    for (const ink::Segment& segment : segments) {
      chainCode.insert(chainCode.end(), segment.chainCode.begin(), segment.chainCode.end());
      added += std::ssize(segment.added);
      loops += segment.loops;
    }
    QList<QPointF>& curve = curves.emplace_back();
    for (const uint8_t direction : chainCode)
      curve.emplace_back(static_cast<double>(curve.size()) / static_cast<double>(chainCode.size()),
                         direction);
    QList<QPointF>& histogram = histograms.emplace_back();
    for (const float share : ink::histogramOf(chainCode))
      histogram.emplace_back(static_cast<double>(histogram.size()), std::min(2.F, 4 * share));
    counts_->setText(counted(std::ssize(segments), "segment") + ", " + counted(loops, "loop") +
                     " and " + counted(added, "added stroke") +
                     ". In grey: " + counted(std::ssize(attempts) - 1, "earlier attempt") + '.');
  }
  curve_->showCurves(curves, {"start", "end"}, arrows);
  histogram_->showCurves(histograms, arrows, {"0%", "25%", "50%"});
}

}  // namespace penmark::ui
