#include "ui/canvas.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>

#include "formats/images.h"
#include "ui/theme.h"

namespace penmark::ui {
namespace {

constexpr float kEraserReach = 12;
constexpr double kWidestInk = 8;
constexpr int kSmallLetterHeight = 38;
constexpr int kBaseline = 105;
constexpr float kLargestSide = 1e6F;

QPointF placeOf(const ink::Point& point) {
  return {point.x, point.y};
}

QRectF inkedArea(const ink::Stroke& stroke) {
  return formats::toQt(ink::bounds(stroke))
      .adjusted(-kWidestInk, -kWidestInk, kWidestInk, kWidestInk);
}

/// Curves from midpoint to midpoint, which hides the mouse's corners. Width follows pressure.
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

void paintRuling(QPainter& painter, const QRect& area) {
  for (int line = area.top() / Canvas::kLineHeight; line <= area.bottom() / Canvas::kLineHeight;
       ++line) {
    const double baseline = line * Canvas::kLineHeight + kBaseline + 0.5;
    painter.setPen(QPen(colours().rule, 2));
    painter.drawLine(QLineF(0, baseline, area.right() + 1, baseline));
    painter.setPen(QPen(colours().rule, 1, Qt::DashLine));
    painter.drawLine(
        QLineF(0, baseline - kSmallLetterHeight, area.right() + 1, baseline - kSmallLetterHeight));
  }
}

}  // namespace

Canvas::Canvas(PageEditor& editor) : editor_(editor), input_(new PenInput(this)) {
  setAccessibleName("Writing paper");
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);
  setErasing(false);
  connect(input_, &PenInput::began, this, &Canvas::begin);
  connect(input_, &PenInput::moved, this, &Canvas::extend);
  connect(input_, &PenInput::ended, this, [this] { finish(true); });
  connect(input_, &PenInput::cancelled, this, [this] { finish(false); });
  connect(&editor, &PageEditor::changed, this, qOverload<>(&QWidget::update));
}

void Canvas::setErasing(bool on) {
  eraserChosen_ = on;
  setCursor(on ? Qt::PointingHandCursor : Qt::CrossCursor);
}

void Canvas::apply(const InkChange& change) {
  size_t index = 0;
  std::erase_if(strokes_, [&](const ink::Stroke&) { return change.removed.contains(index++); });
  strokes_.insert(strokes_.end(), change.added.begin(), change.added.end());
  inkChanged();
}

void Canvas::revert(const InkChange& change) {
  strokes_.resize(strokes_.size() - change.added.size());
  for (const auto& [index, stroke] : change.removed)
    strokes_.insert(strokes_.begin() + static_cast<std::ptrdiff_t>(index), stroke);
  inkChanged();
}

void Canvas::inkChanged() {
  bounds_.resize(strokes_.size());
  std::ranges::transform(strokes_, bounds_.begin(), inkedArea);
  const cv::Point2f corner = ink::bounds(strokes_).br();
  setMinimumSize(qRound(std::clamp(corner.x, 0.F, kLargestSide)),
                 qRound(std::clamp(corner.y, 0.F, kLargestSide)) + kLineHeight);
  update();
}

void Canvas::begin(const ink::Point& point, bool erasing) {
  setFocus();
  erasing_ = erasing || eraserChosen_;
  extend(point);
}

void Canvas::extend(const ink::Point& point) {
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

void Canvas::finish(bool keep) {
  InkChange change = std::exchange(erased_, {});
  if (!erasing_ && !path_.empty()) change.added.push_back(path_);
  path_.clear();
  // Undo may have been pressed while the eraser was down.
  std::erase_if(change.removed, [this](const auto& item) {
    return item.first >= strokes_.size() || strokes_[item.first] != item.second;
  });
  if (keep && (!change.added.empty() || !change.removed.empty())) Q_EMIT changeWanted(change);
  update();
}

void Canvas::paintInk(QPainter& painter, const QRectF& area) const {
  painter.setRenderHint(QPainter::Antialiasing);
  for (size_t index = 0; index < strokes_.size(); ++index) {
    if (bounds_[index].intersects(area) && !erased_.removed.contains(index))
      paintStroke(painter, strokes_[index], colours().ink);
  }
}

void Canvas::paintReadings(QPainter& painter, const QRectF& area) const {
  const reading::Page& page = editor_.page();
  painter.setRenderHint(QPainter::Antialiasing);
  QFont label = font();
  label.setPointSizeF(label.pointSizeF() * 1.2);
  for (const reading::Place place : page.places()) {
    const reading::Word& word = page.at(place);
    const QRectF box = formats::toQt(word.box).adjusted(-8, -8, 8, 8);
    if (!box.adjusted(-200, 0, 200, 40).intersects(area)) continue;
    if (place == editor_.selection()) {
      painter.setPen(Qt::NoPen);
      painter.setBrush(withAlpha(colours().accent, 26));
      painter.drawRoundedRect(box, 12, 12);
    }
    painter.setFont(label);
    painter.setPen(colourOf(word));
    const QString text =
        QString::fromStdString(word.text()) + (word.doubtful() && !word.crossedOut() ? " ?" : "");
    painter.drawText(QRectF(box.center().x(), box.bottom() + 2, 0, 0),
                     Qt::AlignHCenter | Qt::TextDontClip, text);
  }
}

void Canvas::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  painter.fillRect(event->rect(), colours().paper);
  paintRuling(painter, event->rect());
  paintReadings(painter, event->rect());
  paintInk(painter, event->rect());
  if (path_.empty()) return;
  if (!erasing_) return paintStroke(painter, path_, colours().ink);
  painter.setPen(QPen(colours().quiet, 1.5));
  painter.setBrush(Qt::NoBrush);
  painter.drawEllipse(placeOf(path_.back()), kEraserReach, kEraserReach);
}

void Canvas::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
    return QWidget::keyPressEvent(event);
  editor_.selectNeighbour(event->key() == Qt::Key_Left ? -1 : 1);
}

QImage Canvas::crop(const cv::Rect2f& box) const {
  const QRectF area = formats::toQt(box).adjusted(-kWidestInk, -kWidestInk, kWidestInk, kWidestInk);
  const double scale = std::min({2.0, 1000 / area.width(), 240 / area.height()});
  QImage picture((area.size() * scale).toSize(), QImage::Format_ARGB32_Premultiplied);
  picture.fill(Qt::transparent);
  QPainter painter(&picture);
  painter.scale(scale, scale);
  painter.translate(-area.topLeft());
  paintInk(painter, area);
  return picture;
}

ink::Ink Canvas::fitted(ink::Ink strokes) {
  std::vector<float> heights;
  for (const ink::Stroke& stroke : strokes) heights.push_back(ink::bounds(stroke).height);
  if (heights.empty()) return strokes;
  std::ranges::sort(heights);
  const float height = heights[heights.size() * 2 / 3];
  const cv::Rect2f box = ink::bounds(strokes);
  const bool sized = height == 0 || (height > 15 && height < 2 * kLineHeight);
  if (sized && box.x > -20 && box.y > -20 && box.x < 2000 && box.y < 2000) return strokes;
  const float scale = sized ? 1 : 1.5F * kSmallLetterHeight / height;
  ink::transform(strokes, {scale, scale}, cv::Point2f(40, 35) - box.tl() * scale);
  return strokes;
}

}  // namespace penmark::ui
