#include "ui/practice/ink_replay.h"

#include <algorithm>

#include "formats/images.h"
#include "ui/ink_painting.h"
#include "ui/practice/letter_feedback.h"
#include "ui/theme.h"

namespace penmark::ui {

InkReplay::InkReplay() {
  setObjectName("replay");
  setAccessibleName("The pupil's ink");
  setMinimumHeight(120);
  connect(&animation_, &QVariantAnimation::valueChanged, this,
          [this](const QVariant& count) { showPoints(count.toInt()); });
}

void InkReplay::present(classroom::Attempt attempt) {
  animation_.stop();
  attempt_ = std::move(attempt);
  showPoints(SIZE_MAX);
}

void InkReplay::replay() {
  int points = 0;
  for (const ink::Stroke& stroke : attempt_.ink) points += static_cast<int>(stroke.size());
  animation_.stop();
  animation_.setStartValue(0);
  animation_.setEndValue(points);
  animation_.setDuration(400 + 350 * std::min(12, static_cast<int>(attempt_.word.size())));
  animation_.start();
  showPoints(0);
}

void InkReplay::showPoints(size_t count) {
  shown_.clear();
  for (const ink::Stroke& stroke : attempt_.ink) {
    const size_t taken = std::min(count, stroke.size());
    if (taken > 0)
      shown_.emplace_back(stroke.begin(), stroke.begin() + static_cast<std::ptrdiff_t>(taken));
    count -= taken;
  }
  update();
}

void InkReplay::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(colours().border);
  painter.setBrush(colours().paper);
  painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 12, 12);
  if (attempt_.ink.empty()) {
    painter.setPen(colours().quiet);
    return painter.drawText(rect(), Qt::AlignCenter,
                            attempt_.id == 0           ? "Attempts show here."
                            : attempt_.written.empty() ? "Did not know"
                                                       : "Typed");
  }
  const QRectF area = formats::toQt(ink::bounds(attempt_.ink)).adjusted(-24, -20, 24, 70);
  const double scale = std::min({1.5, width() / area.width(), height() / area.height()});
  painter.translate(QRectF(rect()).center());
  painter.scale(scale, scale);
  painter.translate(-area.center());
  if (animation_.state() == QAbstractAnimation::Stopped) paintLetterMarks(painter, attempt_);
  for (const ink::Stroke& stroke : shown_) paintStroke(painter, stroke, colours().ink);
}

}  // namespace penmark::ui
