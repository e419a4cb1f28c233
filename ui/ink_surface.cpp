#include "ui/ink_surface.h"

#include <algorithm>

#include <QPaintEvent>

#include "formats/images.h"
#include "ui/ink_painting.h"
#include "ui/theme.h"

namespace penmark::ui {
namespace {

constexpr float kEraserReach = 12;

QRect areaOf(const InkChange& change) {
  QRectF area;
  for (const ink::Stroke& stroke : change.added) area |= inkedArea(stroke);
  for (const auto& [index, stroke] : change.removed) area |= inkedArea(stroke);
  return (area & QRectF(0, 0, QWIDGETSIZE_MAX, QWIDGETSIZE_MAX)).toAlignedRect();
}

}  // namespace

InkSurface::InkSurface() : input_(new PenInput(this)) {
  setFocusPolicy(Qt::StrongFocus);
  setErasing(false);
  connect(input_, &PenInput::began, this, &InkSurface::begin);
  connect(input_, &PenInput::moved, this, &InkSurface::extend);
  connect(input_, &PenInput::ended, this, [this] { finish(true); });
  connect(input_, &PenInput::cancelled, this, [this] { finish(false); });
}

void InkSurface::setErasing(bool on) {
  eraserChosen_ = on;
  setCursor(on ? Qt::PointingHandCursor : Qt::CrossCursor);
}

void InkSurface::apply(const InkChange& change) {
  size_t index = 0;
  std::erase_if(strokes_, [&](const ink::Stroke&) { return change.removed.contains(index++); });
  strokes_.insert(strokes_.end(), change.added.begin(), change.added.end());
  showInk(change);
}

void InkSurface::revert(const InkChange& change) {
  strokes_.resize(strokes_.size() - change.added.size());
  for (const auto& [index, stroke] : change.removed)
    strokes_.insert(strokes_.begin() + static_cast<std::ptrdiff_t>(index), stroke);
  showInk(change);
}

InkChange InkSurface::changeTo(ink::Ink strokes) const {
  InkChange change{{}, std::move(strokes)};
  for (const ink::Stroke& stroke : strokes_) change.removed.emplace(change.removed.size(), stroke);
  return change;
}

void InkSurface::showInk(const InkChange& change) {
  bounds_.resize(strokes_.size());
  std::ranges::transform(strokes_, bounds_.begin(), inkedArea);
  update(areaOf(change));
  Q_EMIT inkChanged();
}

void InkSurface::begin(const ink::Point& point, bool erasing) {
  setFocus();
  erasing_ = erasing || eraserChosen_;
  extend(point);
}

void InkSurface::extend(const ink::Point& point) {
  if (!path_.empty() && path_.back().x == point.x && path_.back().y == point.y) return;
  path_.push_back(point);
  const ink::Stroke latest(path_.end() - std::min<std::ptrdiff_t>(3, std::ssize(path_)),
                           path_.end());
  const QRectF area =
      inkedArea(latest).adjusted(-kEraserReach, -kEraserReach, kEraserReach, kEraserReach);
  update(area.toAlignedRect());
  for (size_t index = 0; erasing_ && index < strokes_.size(); ++index) {
    if (!bounds_[index].intersects(area) || !ink::touches(strokes_[index], latest, kEraserReach))
      continue;
    erased_.removed[index] = strokes_[index];
    update(bounds_[index].toAlignedRect());
  }
}

void InkSurface::finish(bool keep) {
  InkChange change = std::exchange(erased_, {});
  if (!erasing_ && !path_.empty()) change.added.push_back(path_);
  // The eraser's ring goes, and what it touched may come back.
  if (erasing_) update();
  update(areaOf(change));
  path_.clear();
  // Undo may have been pressed while the eraser was down.
  std::erase_if(change.removed, [this](const auto& item) {
    return item.first >= strokes_.size() || strokes_[item.first] != item.second;
  });
  if (keep && (!change.added.empty() || !change.removed.empty())) Q_EMIT changeWanted(change);
}

void InkSurface::paintInk(QPainter& painter, const QRectF& area) const {
  painter.setRenderHint(QPainter::Antialiasing);
  for (size_t index = 0; index < strokes_.size(); ++index) {
    if (bounds_[index].intersects(area) && !erased_.removed.contains(index))
      paintStroke(painter, strokes_[index], colours().ink);
  }
}

void InkSurface::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  paintPaper(painter, event->rect());
  paintInk(painter, event->rect());
  if (path_.empty()) return;
  if (!erasing_) return paintStroke(painter, path_, colours().ink);
  painter.setPen(QPen(colours().quiet, 1.5));
  painter.setBrush(Qt::NoBrush);
  painter.drawEllipse(QPointF(path_.back().x, path_.back().y), kEraserReach, kEraserReach);
}

QImage InkSurface::crop(const cv::Rect2f& box) const {
  const QRectF area = formats::toQt(box).adjusted(-kWidestInk, -kWidestInk, kWidestInk, kWidestInk);
  const double scale = std::min({2.0, 500 / area.width(), 120 / area.height()});
  QImage picture((area.size() * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.scale(scale, scale);
  painter.translate(-area.topLeft());
  paintInk(painter, area);
  return picture;
}

}  // namespace penmark::ui
