#pragma once

#include <QLabel>
#include <QMouseEvent>
#include <QTest>

#include "tests/support/fixtures.h"
#include "ui/main_window.h"

namespace penmark::samples {

/// The real window on a store of its own, driven through its events.
class Window {
 public:
  Window() { restart(); }

  void restart() {
    window_.reset();
    workspace_ = std::make_unique<ui::Workspace>(scratch.path("store.sqlite"));
    window_ = std::make_unique<ui::MainWindow>(*workspace_);
    window_->resize(1280, 820);
    window_->show();
    window_->activateWindow();
    if (!QTest::qWaitForWindowActive(window_.get()))
      throw std::runtime_error("The window did not open.");
  }

  ui::MainWindow& window() { return *window_; }
  ui::Workspace& workspace() { return *workspace_; }
  ui::Canvas& canvas() { return window_->write().canvas(); }
  static QString label(const ui::View& view, const char* name) {
    return view.findChild<QLabel*>(name)->text();
  }

  /// As the keyboard sends it: to the shortcuts, and then to whatever has the focus.
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(window_->focusWidget(), key, modifiers);
  }

  static void drag(QWidget* widget, const ink::Stroke& path, Qt::KeyboardModifiers modifiers = {}) {
    const auto send = [&](QEvent::Type type, const ink::Point& point, Qt::MouseButton button,
                          Qt::MouseButtons held) {
      QMouseEvent event(type, QPointF(point.x, point.y),
                        widget->mapToGlobal(QPointF(point.x, point.y)), button, held, modifiers);
      QCoreApplication::sendEvent(widget, &event);
    };
    send(QEvent::MouseButtonPress, path.front(), Qt::LeftButton, Qt::LeftButton);
    for (const ink::Point& point : path)
      send(QEvent::MouseMove, point, Qt::NoButton, Qt::LeftButton);
    send(QEvent::MouseButtonRelease, path.back(), Qt::LeftButton, Qt::NoButton);
  }

  void draw(const ink::Ink& strokes) {
    for (const ink::Stroke& stroke : strokes) drag(&canvas(), stroke);
  }

  static bool eventually(const std::function<bool()>& condition) {
    return QTest::qWaitFor(condition, 20'000);
  }

  Scratch scratch;

 private:
  std::unique_ptr<ui::Workspace> workspace_;
  std::unique_ptr<ui::MainWindow> window_;
};

}  // namespace penmark::samples
