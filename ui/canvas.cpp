#include "ui/canvas.h"

#include <algorithm>
#include <span>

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
  connect(&editor, &PageEditor::changed, this, &Canvas::showReadings);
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

QFont Canvas::readingFont() const {
  QFont larger = font();
  larger.setPointSizeF(larger.pointSizeF() * 1.2);
  return larger;
}

Canvas::Reading Canvas::readingAt(reading::Place place) const {
  const reading::Word& word = editor_.page().at(place);
  return {formats::toQt(word.box).adjusted(-8, -8, 8, 8),
          word.text() + (word.doubtful() && !word.crossedOut() ? " ?" : ""), colourOf(word),
          place == editor_.selection()};
}

void Canvas::showReadings() {
  std::vector<Reading> fresh;
  for (const reading::Place place : editor_.page().places()) fresh.push_back(readingAt(place));
  // Drawing all the ink again would delay the next reading.
  const auto [stale, added] = std::ranges::mismatch(shown_, fresh);
  const auto [staleEnd, addedEnd] = std::mismatch(shown_.rbegin(), std::reverse_iterator(stale),
                                                  fresh.rbegin(), std::reverse_iterator(added));
  for (const auto changed :
       {std::span(stale, staleEnd.base()), std::span(added, addedEnd.base())}) {
    const QFontMetricsF metrics(readingFont());
    for (const Reading& word : changed) {
      const double reach = metrics.horizontalAdvance(QString::fromStdString(word.text)) / 2;
      const QRectF label(word.box.center().x() - reach, word.box.bottom(), 2 * reach,
                         metrics.height());
      update(word.box.united(label).adjusted(-6, -6, 6, 6).toAlignedRect());
    }
  }
  shown_ = std::move(fresh);
}

void Canvas::paintReadings(QPainter& painter, const QRectF& area) const {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setFont(readingFont());
  const QRectF withinReach = area.adjusted(-210, -50, 210, 10);
  for (const reading::Place place : editor_.page().places()) {
    if (!formats::toQt(editor_.page().at(place).box).intersects(withinReach)) continue;
    const auto [box, text, colour, selected] = readingAt(place);
    if (selected) {
      painter.setPen(Qt::NoPen);
      painter.setBrush(withAlpha(colours().accent, 26));
      painter.drawRoundedRect(box, 12, 12);
    }
    painter.setPen(colour);
    painter.drawText(QRectF(box.center().x(), box.bottom() + 2, 0, 0),
                     Qt::AlignHCenter | Qt::TextDontClip, QString::fromStdString(text));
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
