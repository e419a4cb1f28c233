#include "formats/files.h"

#include <QFileInfo>
#include <QSaveFile>

#include <unistd.h>

namespace penmark::formats {
namespace {

constexpr const char* kNotAFile = "This is a folder, pipe or device. Name a file instead.";

}  // namespace

std::unique_ptr<QFile> openFile(const QString& path, int mostMegabytes) {
  const QFileInfo info(path);
  if (!info.exists()) throw FileError("There is no such file. Check the name.");
  if (!info.isFile()) throw FileError(kNotAFile);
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

void writeFile(const QString& path, const std::function<bool(QIODevice&)>& fill) {
  const auto check = [](const QFileDevice& file, bool succeeded) {
    if (!succeeded)
      throw FileError(QString("The file cannot be written: %1.").arg(file.errorString()));
  };
  if (path.isEmpty()) {
    QFile out;
    check(out, out.open(STDOUT_FILENO, QIODevice::WriteOnly | QIODevice::Unbuffered));
    fill(out);
    return check(out, out.error() == QFile::NoError);
  }
  // Renaming over a device or a pipe would replace it.
  if (QFileInfo(path).exists() && !QFileInfo(path).isFile()) throw FileError(kNotAFile);
  QSaveFile file(path);
  check(file, file.open(QIODevice::WriteOnly));
  if (fill(file)) check(file, file.flush() && file.commit());
}

void writeFile(const QString& path, const QByteArray& bytes) {
  writeFile(path, [&](QIODevice& out) {
    out.write(bytes);
    return true;
  });
}

}  // namespace penmark::formats
