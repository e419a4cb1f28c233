#pragma once

#include <QApplication>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMouseEvent>
#include <QPushButton>
#include <QTest>
#include <QTimer>

#include "tests/support/fixtures.h"
#include "ui/application.h"

namespace penmark::samples {

/// Keeps what it is told to say.
struct RecordingVoice : ui::Voice {
  struct Record {
    QString trouble;
    std::vector<std::pair<QString, bool>> said;
  };
  explicit RecordingVoice(Record& record) : record_(record) {}
  QString trouble() const override { return record_.trouble; }
  void say(const QString& text, bool slowly) override {
    if (!text.isEmpty()) record_.said.emplace_back(text, slowly);
  }

 private:
  Record& record_;
};

/// The real window on a store of its own, driven through its events.
class Window {
 public:
  Window() { restart(); }

  void restart() {
    application_.reset();
    application_ = std::make_unique<ui::Application>(
        scratch.path("store.sqlite"), [this] { return std::make_unique<RecordingVoice>(voice); });
    activate();
  }

  /// Needed after a dialog closes, or the window changes.
  void activate() {
    QCoreApplication::processEvents();
    shown().resize(1280, 820);
    shown().activateWindow();
    if (!QTest::qWaitForWindowActive(&shown()))
      throw std::runtime_error("The window did not open.");
  }

  ui::Application& application() { return *application_; }
  ui::MainWindow& window() { return *application_->mainWindow(); }
  /// The teacher's window or the pupils'.
  QWidget& shown() {
    return application_->mainWindow() != nullptr ? static_cast<QWidget&>(window())
                                                 : *application_->pupilWindow();
  }
  ui::Workspace& workspace() { return application_->workspace(); }
  ui::Canvas& canvas() { return window().write().canvas(); }

  /// The one of that name that shows.
  template <typename Widget>
  static Widget& find(const QWidget& parent, const QString& name) {
    for (Widget* widget : parent.findChildren<Widget*>(name)) {
      if (widget->isVisible()) return *widget;
    }
    throw std::runtime_error("Nothing shows that is called " + name.toStdString());
  }
  static void click(const QWidget& parent, const QString& button) {
    QTest::mouseClick(&find<QPushButton>(parent, button), Qt::LeftButton);
  }

  using DialogStep = std::function<void(QDialog&)>;
  /// Does `open`, and hands each dialog that it opens to the next step, which must close it.
  void withDialogs(const std::function<void()>& open, const std::vector<DialogStep>& steps) {
    size_t next = 0;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&] {
      auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
      if (dialog == nullptr) return;
      if (next < steps.size()) steps[next](*dialog);
      ++next;
      if (dialog->isVisible()) dialog->reject();
    });
    timer.start(10);
    open();
    if (next != steps.size()) throw std::runtime_error("Dialogs opened: " + std::to_string(next));
    activate();
  }
  static DialogStep choosingFile(const QString& path) {
    return [path](QDialog& dialog) {
      dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
      dialog.accept();
    };
  }

  static QString label(const QWidget& view, const char* name) {
    return view.findChild<QLabel*>(name)->text();
  }

  /// As the keyboard sends it: to the shortcuts, and then to whatever has the focus.
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
    QTest::keyClick(shown().focusWidget() != nullptr ? shown().focusWidget() : &shown(), key,
                    modifiers);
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

  RecordingVoice::Record voice;

 private:
  std::unique_ptr<ui::Application> application_;
};

}  // namespace penmark::samples
