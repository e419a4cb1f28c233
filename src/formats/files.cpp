#include "formats/files.h"

#include <QFileInfo>
#include <QSaveFile>

namespace penmark::formats {

std::unique_ptr<QFile> openFile(const QString& path, int mostMegabytes) {
  const QFileInfo info(path);
  if (!info.exists()) throw FileError("There is no such file. Check the name.");
  if (!info.isFile()) throw FileError("This is a folder, pipe or device. Name a file instead.");
  auto file = std::make_unique<QFile>(path);
  if (!file->open(QIODevice::ReadOnly)) {
    throw FileError(QString("The file cannot be opened: %1.").arg(file->errorString()));
  }
  if (file->size() == 0) throw FileError("The file is empty. Save or scan it again.");
  if (file->size() > qint64{mostMegabytes} << 20) {
    throw FileError(QString("The file is over the limit of %1 MB. Split it.").arg(mostMegabytes));
  }
  return file;
}

QByteArray readFile(const QString& path, int mostMegabytes) {
  return openFile(path, mostMegabytes)->readAll();
}

void writeFile(const QString& path, const QByteArray& bytes) {
  QSaveFile file(path);
  if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit()) {
    throw FileError(QString("The file cannot be written: %1.").arg(file.errorString()));
  }
}

}  // namespace penmark::formats
