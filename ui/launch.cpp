#include "ui/launch.h"

#include <QApplication>
#include <QDir>
#include <QLockFile>
#include <QMessageBox>
#include <QStandardPaths>

#include "store/pin.h"
#include "ui/application.h"

namespace penmark::ui {
namespace {

int refuse(const QString& message) {
  QMessageBox box(QMessageBox::Warning, "Penmark", message);
  box.setTextFormat(Qt::PlainText);
  box.exec();
  return 1;
}

}  // namespace

int launch(const QStringList& files, bool forgetPin) {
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
    const QString path = folder.filePath("penmark.sqlite");
    if (forgetPin) {
      store::Store store(path);
      store::forgetPin(store);
    }
    Application application(path);
    if (application.mainWindow() != nullptr) {
      application.mainWindow()->openFiles(files);
    } else if (!files.empty()) {
      Q_EMIT application.workspace().problem("Files cannot be opened in pupil mode.");
    }
    return QApplication::exec();
  } catch (const store::StoreError& error) {
    return refuse(error.what());
  }
}

}  // namespace penmark::ui
