#pragma once

#include <functional>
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

/// Does `work`, and puts `path` in front of the message of a FileError from it.
auto naming(const QString& path, const auto& work) {
  try {
    return work();
  } catch (const FileError& error) {
    throw FileError(path + ": " + error.what());
  }
}

/// Both throw FileError if the file is missing, unreadable, empty or over `mostMegabytes`.
std::unique_ptr<QFile> openFile(const QString& path, int mostMegabytes);
QByteArray readFile(const QString& path, int mostMegabytes);

/// Replaces the file only once all is written, and only if `fill` returns true. An empty path is
/// standard output. Both throw FileError.
void writeFile(const QString& path, const std::function<bool(QIODevice&)>& fill);
void writeFile(const QString& path, const QByteArray& bytes);

}  // namespace penmark::formats
