#include "ui/manual.h"

#include <QScrollBar>

#include <gmock/gmock.h>

#include "tests/support/window.h"

namespace penmark::ui {
namespace {

TEST(Manual, F1OpensItAtThePartAboutTheView) {
  samples::Window app;
  app.window().showView(MainWindow::kScans);
  app.press(Qt::Key_F1);
  auto* manual = app.window().findChild<Manual*>();
  ASSERT_NE(manual, nullptr);
  EXPECT_THAT(manual->toPlainText().toStdString(), testing::HasSubstr("Using the window"));
  EXPECT_GT(manual->verticalScrollBar()->value(), 0);
  manual->setSource(QUrl("marking.md"));
  EXPECT_THAT(manual->toPlainText().toStdString(), testing::HasSubstr("Marking a test"));
}

}  // namespace
}  // namespace penmark::ui
