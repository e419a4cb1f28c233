#pragma once

#include <QPainter>

#include "ink/stroke.h"

namespace penmark::ui {

inline constexpr double kWidestInk = 8;

/// All that painting the stroke may touch.
QRectF inkedArea(const ink::Stroke& stroke);

/// Curves from midpoint to midpoint, which hides the mouse's corners. Width follows pressure.
void paintStroke(QPainter& painter, const ink::Stroke& stroke, const QColor& colour);

/// A line to write on, and a dashed one for the tops of small letters.
void paintRule(QPainter& painter, int width, int baseline, int smallLetterHeight);

}  // namespace penmark::ui
