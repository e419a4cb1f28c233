#pragma once

#include <QDeadlineTimer>
#include <QWidget>

#include "ink/stroke.h"

class QMouseEvent;
class QTabletEvent;
class QTouchEvent;

namespace penmark::ui {

/// Turns a widget's mouse, pen and touch events into one stream of strokes.
class PenInput : public QObject {
  Q_OBJECT

 public:
  explicit PenInput(QWidget* surface);

  /// One click starts a mouse stroke and the next ends it, so that no button is held.
  void setClickToDraw(bool on) { clickToDraw_ = on; }

  /// True if the latest stroke was made with a mouse or trackpad.
  bool byMouse() const { return byMouse_; }

 Q_SIGNALS:
  /// `erasing` is set for the pen's eraser end and the right mouse button.
  void began(penmark::ink::Point point, bool erasing);
  void moved(penmark::ink::Point point);
  void ended();
  /// What seemed a stroke was a palm or a gesture.
  void cancelled();
  void scrolled(QPointF distance);

 protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

 private:
  enum class Source { kNone, kMouse, kPen, kFinger };
  void begin(Source source, QPointF place, double pressure, bool erasing);
  void move(Source source, QPointF place, double pressure);
  void end(Source source);
  void cancelFinger();
  void onMouse(const QMouseEvent& event);
  void onPen(const QTabletEvent& event);
  void onTouch(const QTouchEvent& event);

  Source source_ = Source::kNone;
  bool byMouse_ = false;
  bool clickToDraw_ = false;
  /// Until then a pen is taken to be in hand, so touches are the hand that holds it.
  QDeadlineTimer penInHand_;
  /// Until then mouse presses are echoes of the pen, which some drivers send as well.
  QDeadlineTimer penEcho_;
};

}  // namespace penmark::ui
