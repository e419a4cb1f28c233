#include "store/backup.h"

#include <filesystem>

#include <QFileInfo>
#include <QTemporaryFile>

#include <unistd.h>

#include "store/schema.h"

namespace penmark::store {
namespace {

QString waitingCopyOf(const QString& store) {
  return store + ".restoring";
}

StoreError backupError(const QString& path, const QString& cause) {
  return StoreError((path + ": " + cause).toStdString());
}

/// Unlike QFile::rename, this replaces the target in one step.
void replaceFile(const QString& target, const QString& source) {
  std::error_code error;
  std::filesystem::rename(source.toStdString(), target.toStdString(), error);
  if (error)
    throw backupError(
        target, "The file cannot be written: " + QString::fromStdString(error.message()) + '.');
}

/// Has `fill` write a file, which is its owner's alone, and moves that to `target`.
void writeWhole(const QString& target, const std::function<void(QFile&)>& fill) {
  QTemporaryFile file(target + ".XXXXXX");
  if (!file.open())
    throw backupError(target, "The file cannot be written: " + file.errorString() + '.');
  fill(file);
  if (fsync(file.handle()) != 0)
    throw backupError(target, "The file cannot be written. Is the disk full?");
  replaceFile(target, file.fileName());
}

}  // namespace

void backUp(const QString& store, const QString& backup) {
  const QFileInfo target(backup);
  if (target.exists() && (!target.isFile() || target == QFileInfo(store)))
    throw backupError(backup, "Choose another name for the backup.");
  writeWhole(backup, [&](QFile& file) { Database(store).run("VACUUM INTO ?", {file.fileName()}); });
}

void prepareRestore(const QString& backup, const QString& store) {
  QFile source(backup);
  if (!QFileInfo(backup).isFile() || !source.open(QIODevice::ReadOnly) ||
      !source.peek(16).startsWith("SQLite format 3"))
    throw backupError(backup, "This is not a Penmark backup.");
  writeWhole(waitingCopyOf(store), [&](QFile& copy) {
    while (!source.atEnd() && source.error() == QFile::NoError &&
           copy.write(source.read(1 << 20)) >= 0) {
    }
    if (!copy.flush() || copy.size() != source.size())
      throw backupError(backup, "The backup cannot be copied: " + copy.errorString() + '.');
    const Database database(copy.fileName(), backup);
    if (database.value("PRAGMA integrity_check").toString() != "ok")
      throw database.error("the file is damaged");
    if (!database.value("SELECT 1 FROM sqlite_master WHERE name = 'removed_boxes'").isValid())
      throw backupError(backup, "This is not a Penmark backup.");
    migrate(database);
  });
}

void abandonRestore(const QString& store) {
  QFile::remove(waitingCopyOf(store));
}

void finishRestore(const QString& store) {
  // A log left by a crash would be played into the wrong file.
  for (const char* log : {"-wal", "-shm"}) QFile::remove(store + log);
  replaceFile(store, waitingCopyOf(store));
}

}  // namespace penmark::store
