#include "ui/pen_input.h"

#include <QMouseEvent>

namespace penmark::ui {
namespace {

constexpr int kPenInHandMilliseconds = 5000;
constexpr int kPenEchoMilliseconds = 150;
/// In pixels. A fingertip is smaller.
constexpr double kPalmWidth = 70;
constexpr double kPlainPressure = 0.5;

ink::Point pointAt(QPointF place, double pressure) {
  return {static_cast<float>(place.x()), static_cast<float>(place.y()),
          static_cast<float>(pressure)};
}

bool isPalm(const QEventPoint& point) {
  return std::max(point.ellipseDiameters().width(), point.ellipseDiameters().height()) > kPalmWidth;
}

}  // namespace

PenInput::PenInput(QWidget* surface) : QObject(surface) {
  surface->setAttribute(Qt::WA_AcceptTouchEvents);
  surface->setMouseTracking(true);
  surface->setTabletTracking(true);
  surface->installEventFilter(this);
}

bool PenInput::eventFilter(QObject* /*watched*/, QEvent* event) {
  if (event->type() == QEvent::FocusOut) end(Source::kMouse);
  if (const auto* pen = dynamic_cast<QTabletEvent*>(event)) {
    onPen(*pen);
  } else if (const auto* touch = dynamic_cast<QTouchEvent*>(event)) {
    // A trackpad moves the mouse as well.
    if (touch->deviceType() == QInputDevice::DeviceType::TouchPad) return false;
    onTouch(*touch);
  } else if (const auto* mouse = dynamic_cast<QMouseEvent*>(event)) {
    onMouse(*mouse);
  } else {
    return false;
  }
  // Qt repeats as a mouse event whatever is not accepted.
  event->accept();
  return true;
}

void PenInput::begin(Source source, QPointF place, double pressure, bool erasing) {
  if (source_ != Source::kNone) return;
  source_ = source;
  byMouse_ = source == Source::kMouse;
  Q_EMIT began(pointAt(place, pressure), erasing);
}

void PenInput::move(Source source, QPointF place, double pressure) {
  if (source_ == source) Q_EMIT moved(pointAt(place, pressure));
}

void PenInput::end(Source source) {
  if (source_ != source) return;
  source_ = Source::kNone;
  Q_EMIT ended();
}

void PenInput::cancelFinger() {
  if (source_ != Source::kFinger) return;
  source_ = Source::kNone;
  Q_EMIT cancelled();
}

void PenInput::onMouse(const QMouseEvent& event) {
  if (event.deviceType() == QInputDevice::DeviceType::TouchScreen || !penEcho_.hasExpired()) return;
  move(Source::kMouse, event.position(), kPlainPressure);
  if (event.isBeginEvent() || event.type() == QEvent::MouseButtonDblClick) {
    if (source_ == Source::kMouse) return end(Source::kMouse);
    if (event.button() != Qt::LeftButton && event.button() != Qt::RightButton) return;
    begin(Source::kMouse, event.position(), kPlainPressure, event.button() == Qt::RightButton);
  } else if (event.isEndEvent() && (!clickToDraw_ || event.button() == Qt::RightButton)) {
    end(Source::kMouse);
  }
}

void PenInput::onPen(const QTabletEvent& event) {
  penInHand_.setRemainingTime(kPenInHandMilliseconds);
  cancelFinger();
  if (event.type() == QEvent::TabletPress && event.button() == Qt::LeftButton) {
    end(Source::kMouse);
    begin(Source::kPen, event.position(), event.pressure(),
          event.pointerType() == QPointingDevice::PointerType::Eraser);
  }
  if (source_ == Source::kPen) penEcho_.setRemainingTime(kPenEchoMilliseconds);
  if (event.type() == QEvent::TabletMove) move(Source::kPen, event.position(), event.pressure());
  if (event.type() == QEvent::TabletRelease && event.button() == Qt::LeftButton) end(Source::kPen);
}

void PenInput::onTouch(const QTouchEvent& event) {
  QList<QEventPoint> fingers = event.points();
  fingers.removeIf(isPalm);
  if (event.type() == QEvent::TouchCancel || fingers.size() != 1 || !penInHand_.hasExpired()) {
    cancelFinger();
    if (fingers.size() == 2 && source_ == Source::kNone)
      Q_EMIT scrolled(fingers[0].globalPosition() - fingers[0].globalLastPosition());
    return;
  }
  const QEventPoint& finger = fingers[0];
  if (finger.state() == QEventPoint::Pressed)
    begin(Source::kFinger, finger.position(), kPlainPressure, false);
  move(Source::kFinger, finger.position(), kPlainPressure);
  if (finger.state() == QEventPoint::Released) end(Source::kFinger);
}

}  // namespace penmark::ui
