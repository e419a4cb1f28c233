#pragma once

#include <array>

#include <QMainWindow>
#include <QMimeData>
#include <QStackedWidget>

#include "ui/marking/class_view.h"
#include "ui/marking/tests_view.h"
#include "ui/practice/practice_view.h"
#include "ui/scans_view.h"
#include "ui/write_view.h"

namespace penmark::ui {

/// The teacher's window. Each view is made when it is first wanted.
class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  enum Tab { kWrite, kScans, kTests, kPractice, kClass };

  explicit MainWindow(School& school);

  WriteView& write() { return static_cast<WriteView&>(view(kWrite)); }
  ScansView& scans() { return static_cast<ScansView&>(view(kScans)); }
  TestsView& tests() { return static_cast<TestsView&>(view(kTests)); }
  PracticeView& practice() { return static_cast<PracticeView&>(view(kPractice)); }
  ClassView& classes() { return static_cast<ClassView&>(view(kClass)); }
  void showView(Tab tab);
  /// One InkML file goes on the canvas. Anything else goes to Tests if that shows, or else to
  /// Scans.
  void openFiles(const QStringList& paths);

 Q_SIGNALS:
  void pupilModeWanted();
  void restoreReady();

 protected:
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

 private:
  View& view(Tab tab);
  QWidget* makeRail();
  View::Menus makeCommonActions();
  /// Opens the files or the picture in it. False if it has neither.
  bool take(const QMimeData* data);
  /// Asks first if a task is running. Saves how the window stands.
  bool mayClose();

  School& school_;
  Workspace& workspace_;
  std::array<View*, kClass + 1> made_{};
  Tab shown_ = kWrite;
  QStackedWidget* views_;
  QList<QAction*> tabs_;
  View::Menus common_;
  QMenu *fileMenu_, *editMenu_, *viewMenu_;
};

}  // namespace penmark::ui
