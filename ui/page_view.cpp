#include "ui/page_view.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainterPath>
#include <QScrollBar>

#include "formats/images.h"
#include "reading/editing.h"
#include "ui/theme.h"

namespace penmark::ui {
namespace {

/// In screen pixels.
constexpr double kGrip = 5;
constexpr Qt::Edges kAllEdges = Qt::LeftEdge | Qt::TopEdge | Qt::RightEdge | Qt::BottomEdge;

QPen screenPen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine) {
  QPen pen(colour, width, style);
  pen.setCosmetic(true);
  return pen;
}

QRectF shifted(const QRectF& box, Qt::Edges edges, QPointF by) {
  const auto along = [&](Qt::Edge edge, double distance) {
    return edges.testFlag(edge) ? distance : 0;
  };
  return box
      .adjusted(along(Qt::LeftEdge, by.x()), along(Qt::TopEdge, by.y()),
                along(Qt::RightEdge, by.x()), along(Qt::BottomEdge, by.y()))
      .normalized();
}

Qt::CursorShape cursorFor(Qt::Edges edges) {
  if (edges == kAllEdges) return Qt::SizeAllCursor;
  if (edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge)) return Qt::SizeHorCursor;
  return edges ? Qt::SizeVerCursor : Qt::ArrowCursor;
}

QPainterPath waveUnder(const QRectF& box, double step) {
  QPainterPath wave(box.bottomLeft() + QPointF(0, step));
  for (int turn = 1; turn * step <= box.width(); ++turn)
    wave.lineTo(box.left() + turn * step, box.bottom() + (1 + turn % 2) * step);
  return wave;
}

void paintLabelled(QPainter& painter, const QRectF& box, const PageView::Label& label,
                   double pixel) {
  painter.setPen(screenPen(label.colour, 1.5));
  painter.setBrush(withAlpha(label.colour, 16));
  painter.drawRoundedRect(box, 3 * pixel, 3 * pixel);
  QFont font = painter.font();
  font.setBold(true);
  font.setPixelSize(qRound(15 * pixel));
  painter.setFont(font);
  painter.drawText(box.translated(box.width() + 7 * pixel, 0), Qt::AlignVCenter | Qt::TextDontClip,
                   label.text);
}

}  // namespace

PageView::PageView(PageEditor& editor) : editor_(editor) {
  setScene(new QGraphicsScene(this));
  setAccessibleName("Page");
  setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  setAcceptDrops(false);
  setMouseTracking(true);
  connect(&editor, &PageEditor::changed, this, &PageView::showPage);
}

void PageView::showPage() {
  const QRectF area = formats::toQt({{}, editor_.page().uprightSize()});
  if (area != sceneRect()) {
    setSceneRect(area);
    fitWidth();
  }
  if (editor_.word() != nullptr && drag_ == Drag::kNone)
    ensureVisible(boxOf(*editor_.word()), 30, 60);
  viewport()->update();
}

void PageView::setPicture(const QImage& upright) {
  picture_ = upright;
  reduced_ = upright;
  reducedSide_ = 0;
  reducer_.runLatest([] { return Worker::Then(); });
  viewport()->update();
}

void PageView::zoom(double factor) {
  const double width = sceneRect().width() * transform().m11() * factor;
  if (width < 100 || width > 30000) return;
  fitted_ = false;
  scale(factor, factor);
}

void PageView::fitWidth() {
  fitted_ = true;
  if (sceneRect().isEmpty()) return;
  const double factor = (viewport()->width() - 4) / sceneRect().width();
  setTransform(QTransform::fromScale(factor, factor));
}

void PageView::resizeEvent(QResizeEvent* event) {
  QGraphicsView::resizeEvent(event);
  if (fitted_) fitWidth();
}

QRectF PageView::boxOf(const reading::Word& word) const {
  return formats::toQt(editor_.page().upright(word.box));
}

float PageView::splitShare() const {
  const QRectF box = editor_.word() != nullptr ? boxOf(*editor_.word()) : QRectF();
  return box.contains(clicked_)
             ? static_cast<float>(std::clamp((clicked_.x() - box.left()) / box.width(), 0.05, 0.95))
             : 0.5F;
}

void PageView::drawBackground(QPainter* painter, const QRectF& area) {
  painter->fillRect(area, colours().window);
  painter->fillRect(sceneRect(), Qt::white);
  if (picture_.isNull()) return;
  const double shown =
      std::max(sceneRect().width(), sceneRect().height()) * transform().m11() * devicePixelRatioF();
  const int longest = std::max(picture_.width(), picture_.height());
  const int wanted = shown < 0.7 * longest ? qRound(shown / 50 + 0.5) * 50 : longest;
  if (std::exchange(reducedSide_, wanted) != wanted) {
    reducer_.runLatest([this, picture = picture_, wanted] {
      return [this, smaller = formats::reduced(picture, wanted)] {
        reduced_ = smaller;
        viewport()->update();
      };
    });
  }
  painter->drawImage(sceneRect(), reduced_);
}

void PageView::drawForeground(QPainter* painter, const QRectF& area) {
  const double pixel = 1 / transform().m11();
  const reading::Page& page = editor_.page();
  for (const reading::Place place : page.places()) {
    const reading::Word& word = page.at(place);
    const QRectF box = boxOf(word).adjusted(-pixel, -pixel, pixel, pixel);
    if (!labelOf_ && !box.adjusted(0, 0, 0, 8 * pixel).intersects(area)) continue;
    if (labelOf_) {
      paintLabelled(*painter, box, labelOf_(word), pixel);
      continue;
    }
    const QColor colour = colourOf(word, lightColours());
    const bool printed = word.kind == reading::Kind::kPrinted;
    painter->setPen(screenPen(withAlpha(colour, printed ? 110 : 230), word.doubtful() ? 2 : 1,
                              printed ? Qt::DotLine : Qt::SolidLine));
    painter->setBrush(withAlpha(colour, printed ? 0 : word.doubtful() ? 40 : 14));
    painter->drawRoundedRect(box, 3 * pixel, 3 * pixel);
    if (!word.inDictionary && !word.corrected && !printed)
      painter->strokePath(waveUnder(box, 3 * pixel), screenPen(lightColours().unlisted, 1.5));
  }
  const bool dragging = (drag_ == Drag::kDraw || drag_ == Drag::kReshape) && !dragged_.isNull();
  if (!dragging && editor_.word() == nullptr) return;
  const QRectF box = dragging ? dragged_ : boxOf(*editor_.word());
  painter->setBrush(Qt::NoBrush);
  painter->setPen(screenPen(lightColours().accent, 3));
  painter->drawRoundedRect(box.adjusted(-3 * pixel, -3 * pixel, 3 * pixel, 3 * pixel), 5 * pixel,
                           5 * pixel);
  if (dragging || labelOf_) return;
  const double cut = box.left() + box.width() * splitShare();
  painter->drawLine(QLineF(cut, box.top() - 9 * pixel, cut, box.top() - 3 * pixel));
}

PageEditor::Selection PageView::wordAt(QPointF point) const {
  const reading::Page& page = editor_.page();
  const double grip = kGrip / transform().m11();
  PageEditor::Selection smallest;
  for (const reading::Place place : page.places()) {
    if (!boxOf(page.at(place)).adjusted(-grip, -grip, grip, grip).contains(point)) continue;
    if (!smallest || page.at(place).box.area() < page.at(*smallest).box.area()) smallest = place;
  }
  return smallest;
}

Qt::Edges PageView::edgesAt(QPointF point) const {
  if (editor_.word() == nullptr || !editable_) return {};
  const QRectF box = boxOf(*editor_.word());
  const double grip = kGrip / transform().m11();
  if (!box.adjusted(-grip, -grip, grip, grip).contains(point)) return {};
  Qt::Edges edges;
  edges.setFlag(Qt::LeftEdge, point.x() < box.left() + grip / 2);
  edges.setFlag(Qt::RightEdge, point.x() > box.right() - grip / 2);
  edges.setFlag(Qt::TopEdge, point.y() < box.top() + grip / 2);
  edges.setFlag(Qt::BottomEdge, point.y() > box.bottom() - grip / 2);
  return edges ? edges : kAllEdges;
}

void PageView::mousePressEvent(QMouseEvent* event) {
  pressedAt_ = lastAt_ = event->pos();
  dragged_ = {};
  edges_ = edgesAt(mapToScene(pressedAt_));
  const bool draws = editable_ && (drawing_ || event->modifiers().testFlag(Qt::ShiftModifier));
  drag_ = event->button() != Qt::LeftButton ? Drag::kPan
          : draws                           ? Drag::kDraw
          : edges_                          ? Drag::kReshape
                                            : Drag::kPan;
}

void PageView::mouseMoveEvent(QMouseEvent* event) {
  const QPointF point = mapToScene(event->pos());
  if (drag_ == Drag::kNone)
    return viewport()->setCursor(drawing_ ? Qt::CrossCursor : cursorFor(edgesAt(point)));
  if (lastAt_ == pressedAt_ && (event->pos() - pressedAt_).manhattanLength() < kGrip) return;
  const QPoint step = event->pos() - std::exchange(lastAt_, event->pos());
  if (drag_ == Drag::kPan) {
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() - step.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() - step.y());
  } else if (drag_ == Drag::kDraw) {
    dragged_ = QRectF(mapToScene(pressedAt_), point).normalized();
  } else if (editor_.word() != nullptr) {
    dragged_ = shifted(boxOf(*editor_.word()), edges_, point - mapToScene(pressedAt_));
  }
  viewport()->update();
}

void PageView::mouseReleaseEvent(QMouseEvent* event) {
  if (drag_ == Drag::kNone) return;
  if (lastAt_ == pressedAt_) {
    clicked_ = mapToScene(event->pos());
    editor_.select(wordAt(clicked_));
  } else if (drag_ != Drag::kPan) {
    commitBox(dragged_, false);
  }
  if (std::exchange(drag_, Drag::kNone) == Drag::kDraw) Q_EMIT boxDrawn();
  viewport()->update();
}

void PageView::commitBox(const QRectF& box, bool joinsLast) {
  const QRect inside = (box & sceneRect()).toRect();
  if (!editable_ || inside.width() < 3 || inside.height() < 3) return;
  const cv::Rect2f original = editor_.page().original(formats::toCv(inside));
  if (drag_ == Drag::kDraw)
    return editor_.edit("Draw box",
                        [&](reading::Page& page) { return reading::drawBox(page, original); });
  editor_.editSelected(
      "Move box",
      [&](reading::Page& page, reading::Place place) {
        return reading::moveBox(page, place, original);
      },
      joinsLast);
}

void PageView::wheelEvent(QWheelEvent* event) {
  if (!event->modifiers().testFlag(Qt::ControlModifier)) return QGraphicsView::wheelEvent(event);
  const QPoint at = event->position().toPoint();
  const QPointF held = mapToScene(at);
  zoom(std::pow(1.0015, event->angleDelta().y()));
  const QPoint drift = mapFromScene(held) - at;
  horizontalScrollBar()->setValue(horizontalScrollBar()->value() + drift.x());
  verticalScrollBar()->setValue(verticalScrollBar()->value() + drift.y());
}

void PageView::keyPressEvent(QKeyEvent* event) {
  static const QHash<int, QPointF> kArrows{{Qt::Key_Left, {-1, 0}},
                                           {Qt::Key_Right, {1, 0}},
                                           {Qt::Key_Up, {0, -1}},
                                           {Qt::Key_Down, {0, 1}}};
  const QPointF direction = kArrows.value(event->key());
  const bool moves = event->modifiers().testFlag(Qt::ControlModifier);
  const bool selected = editor_.word() != nullptr;
  if (selected && !direction.isNull() &&
      (moves || event->modifiers().testFlag(Qt::ShiftModifier))) {
    const double step = std::max(1.0, 3 / transform().m11());
    commitBox(shifted(boxOf(*editor_.word()), moves ? kAllEdges : Qt::RightEdge | Qt::BottomEdge,
                      direction * step),
              true);
  } else if (direction.x() != 0) {
    editor_.selectNeighbour(qRound(direction.x()));
  } else if (selected && (event->key() == Qt::Key_F2 ||
                          (!event->text().isEmpty() && event->text()[0].isLetter()))) {
    Q_EMIT typingWanted(event->text());
  } else {
    QGraphicsView::keyPressEvent(event);
  }
}

}  // namespace penmark::ui
