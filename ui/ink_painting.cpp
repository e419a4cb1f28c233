#include "ui/ink_painting.h"

#include <cmath>

#include <QPainterPath>

#include "formats/images.h"
#include "ui/theme.h"

namespace penmark::ui {
namespace {

QPointF placeOf(const ink::Point& point) {
  return {point.x, point.y};
}

}  // namespace

QRectF inkedArea(const ink::Stroke& stroke) {
  return formats::toQt(ink::bounds(stroke))
      .adjusted(-kWidestInk, -kWidestInk, kWidestInk, kWidestInk);
}

void paintStroke(QPainter& painter, const ink::Stroke& stroke, const QColor& colour) {
  const auto widthAt = [&](size_t index) {
    return std::round(2 * (1.5 + 5 * stroke[index].pressure)) / 2;
  };
  QPen pen(colour, widthAt(0) + 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
  QPainterPath path(placeOf(stroke[0]));
  if (stroke.size() == 1) path.lineTo(placeOf(stroke[0]) + QPointF(0.1, 0));
  for (size_t i = 1; i < stroke.size(); ++i) {
    pen.setWidthF(widthAt(i));
    const bool last = i + 1 == stroke.size();
    const QPointF end =
        last ? placeOf(stroke[i]) : (placeOf(stroke[i]) + placeOf(stroke[i + 1])) / 2;
    path.quadTo(placeOf(stroke[i]), end);
    if (last || widthAt(i + 1) == widthAt(i)) continue;
    painter.strokePath(path, pen);
    path = QPainterPath(end);
  }
  painter.strokePath(path, pen);
}

void paintRule(QPainter& painter, int width, int baseline, int smallLetterHeight) {
  const QLineF line(0, baseline + 0.5, width, baseline + 0.5);
  painter.setPen(QPen(colours().rule, 2));
  painter.drawLine(line);
  painter.setPen(QPen(colours().rule, 1, Qt::DashLine));
  painter.drawLine(line.translated(0, -smallLetterHeight));
}

}  // namespace penmark::ui
