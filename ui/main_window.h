#pragma once

#include <QMainWindow>

#include "ui/scans_view.h"
#include "ui/write_view.h"

class QMimeData;
class QPlainTextEdit;

namespace penmark::ui {

class MainWindow : public QMainWindow {
  Q_OBJECT

 public:
  explicit MainWindow(Workspace& workspace);

  WriteView& write() { return *write_; }
  ScansView& scans() { return *scans_; }
  void showView(View& view);

  /// One InkML file goes on the canvas. Anything else goes to Scans.
  void openFiles(const QStringList& paths);

 protected:
  void dragEnterEvent(QDragEnterEvent* event) override;
  void dropEvent(QDropEvent* event) override;
  void closeEvent(QCloseEvent* event) override;

 private:
  QWidget* makeRail();
  QWidget* makeProblemBanner();
  View::Menus makeCommonActions();
  /// Opens the files or the picture in it. False if it has neither.
  bool take(const QMimeData* data);

  Workspace& workspace_;
  WriteView* write_;
  ScansView* scans_;
  QStackedWidget* views_;
  QList<QAction*> tabs_;
  View::Menus common_;
  QMenu *fileMenu_, *editMenu_, *viewMenu_;
};

}  // namespace penmark::ui
