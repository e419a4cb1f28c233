#pragma once

#include <QGraphicsView>

#include "ui/page_editor.h"
#include "ui/worker.h"

namespace penmark::ui {

/// A scan, upright, with its word boxes. It zooms and pans, and boxes are drawn and moved in it.
/// Scene coordinates are those of the upright page.
class PageView : public QGraphicsView {
  Q_OBJECT

 public:
  explicit PageView(PageEditor& editor);

  /// The picture must be upright. It may be null while it loads.
  void setPicture(const QImage& upright);
  void zoom(double factor);
  /// Fits the page's width, now and whenever the view is resized, until the next zoom.
  void fitWidth();
  /// While set, dragging draws a box instead of panning.
  void setDrawing(bool on) { drawing_ = on; }
  /// Boxes can then only be chosen.
  void setEditable(bool on) { editable_ = on; }

  struct Label {
    QString text;
    QColor colour;
  };
  /// Boxes are then shown with a label, and not by how surely they were read.
  void setLabeller(std::function<Label(const reading::Word&)> labelOf) {
    labelOf_ = std::move(labelOf);
  }

  /// Where the selected box was last clicked, as a share of its width; otherwise the middle.
  float splitShare() const;

 Q_SIGNALS:
  void boxDrawn();
  /// A letter was typed, or F2 pressed, to correct the selected word.
  void typingWanted(const QString& text);

 protected:
  void drawBackground(QPainter* painter, const QRectF& area) override;
  void drawForeground(QPainter* painter, const QRectF& area) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

 private:
  enum class Drag { kNone, kPan, kDraw, kReshape };
  QRectF boxOf(const reading::Word& word) const;
  PageEditor::Selection wordAt(QPointF point) const;
  /// The selected box's edges that a press here would move: all four from inside it.
  Qt::Edges edgesAt(QPointF point) const;
  void commitBox(const QRectF& box, bool joinsLast);
  void showPage();

  PageEditor& editor_;
  QImage picture_;
  /// Smoothly reduced for the present zoom, because painting alone would drop thin strokes.
  QImage reduced_;
  int reducedSide_ = 0;
  std::function<Label(const reading::Word&)> labelOf_;
  bool editable_ = true;
  bool fitted_ = true;
  bool drawing_ = false;
  Drag drag_ = Drag::kNone;
  Qt::Edges edges_;
  QPoint pressedAt_, lastAt_;
  QPointF clicked_;
  QRectF dragged_;
  /// If it fails, the picture is only painted less smoothly.
  Worker reducer_{[](const QString&) {}};
};

}  // namespace penmark::ui
