#include "ui/canvas.h"

#include <algorithm>

#include <QKeyEvent>

#include "formats/images.h"
#include "ui/ink_painting.h"
#include "ui/theme.h"

namespace penmark::ui {
namespace {

constexpr int kSmallLetterHeight = 38;
constexpr int kBaseline = 105;
constexpr float kLargestSide = 1e6F;

}  // namespace

Canvas::Canvas(PageEditor& editor) : editor_(editor) {
  setAccessibleName("Writing paper");
  setAttribute(Qt::WA_OpaquePaintEvent);
  connect(&editor, &PageEditor::changed, this, qOverload<>(&QWidget::update));
  connect(this, &InkSurface::inkChanged, this, [this] {
    const cv::Point2f corner = ink::bounds(strokes()).br();
    setMinimumSize(qRound(std::clamp(corner.x, 0.F, kLargestSide)),
                   qRound(std::clamp(corner.y, 0.F, kLargestSide)) + kLineHeight);
  });
}

void Canvas::paintPaper(QPainter& painter, const QRect& area) const {
  painter.fillRect(area, colours().paper);
  for (int line = area.top() / kLineHeight; line <= area.bottom() / kLineHeight; ++line)
    paintRule(painter, area.right() + 1, line * kLineHeight + kBaseline, kSmallLetterHeight);
  paintReadings(painter, area);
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

void Canvas::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)
    return QWidget::keyPressEvent(event);
  editor_.selectNeighbour(event->key() == Qt::Key_Left ? -1 : 1);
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
