#pragma once

#include <QEvent>
#include <QWidget>

#include "ui/marking/open_test.h"

namespace penmark::ui {

/// One of the steps of marking. It follows the test only while it shows.
class TestPage : public QWidget {
 public:
  explicit TestPage(OpenTest& open) : open_(open) {
    connect(&open, &OpenTest::changed, this, &TestPage::refreshIfShown);
  }

 protected:
  virtual void refresh() = 0;

  OpenTest& open() const { return open_; }
  const classroom::Test& test() const { return open_.test(); }

  void showEvent(QShowEvent* /*event*/) override { refreshIfShown(); }
  void changeEvent(QEvent* event) override {
    if (event->type() == QEvent::PaletteChange)
      QMetaObject::invokeMethod(
          this, [this] { refreshIfShown(); }, Qt::QueuedConnection);
  }

 private:
  void refreshIfShown() {
    if (isVisible() && test().id != 0) refresh();
  }

  OpenTest& open_;
};

}  // namespace penmark::ui
