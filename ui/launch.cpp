#include "ui/launch.h"

#include <QApplication>
#include <QDir>
#include <QLockFile>
#include <QMessageBox>
#include <QStandardPaths>

#include "ui/main_window.h"

namespace penmark::ui {
namespace {

int refuse(const QString& message) {
  QMessageBox box(QMessageBox::Warning, "Penmark", message);
  box.setTextFormat(Qt::PlainText);
  box.exec();
  return 1;
}

}  // namespace

int launch(const QStringList& files) {
  QApplication::setApplicationName("penmark");
  const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
  folder.mkpath(".");
  // Two windows would each save over the other's edits.
  QLockFile lock(folder.filePath("penmark.lock"));
  lock.setStaleLockTime(0);
  if (!lock.tryLock() && lock.error() == QLockFile::LockFailedError) {
    return refuse("Penmark is already open. Use that window, or close it first.");
  }
  try {
    Workspace workspace(folder.filePath("penmark.sqlite"));
    MainWindow window(workspace);
    window.show();
    window.openFiles(files);
    return QApplication::exec();
  } catch (const store::StoreError& error) {
    return refuse(error.what());
  }
}

}  // namespace penmark::ui
