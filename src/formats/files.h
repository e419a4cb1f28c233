#pragma once

#include <memory>
#include <stdexcept>

#include <QFile>
#include <QString>

namespace penmark::formats {

/// A file cannot be used. The message says why and what to do, and leaves the name to the caller.
class FileError : public std::runtime_error {
 public:
  explicit FileError(const QString& message) : std::runtime_error(message.toStdString()) {}
};

/// Both throw FileError if the file is missing, unreadable, empty or over `mostMegabytes`.
std::unique_ptr<QFile> openFile(const QString& path, int mostMegabytes);
QByteArray readFile(const QString& path, int mostMegabytes);

/// Replaces the file only once all is written. Throws FileError.
void writeFile(const QString& path, const QByteArray& bytes);

}  // namespace penmark::formats
