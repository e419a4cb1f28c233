#pragma once

#include <memory>
#include <variant>

#include <QImage>

#include "ink/stroke.h"

namespace penmark::formats {

/// A picture as an image viewer shows it, or pen strokes.
using PageContent = std::variant<QImage, ink::Ink>;

inline constexpr int kPdfDotsPerInch = 150;
inline constexpr int kMostFileMegabytes = 1024;

/// A file of pages, which are decoded one at a time. For one thread at a time.
class Document {
 public:
  /// Knows the file by its content. Throws FileError if nothing in it can be read.
  static std::unique_ptr<Document> open(const QString& path);

  virtual ~Document() = default;
  virtual int pageCount() const { return 1; }
  /// Counts from 0. Throws FileError for this page alone.
  virtual PageContent page(int index) = 0;
};

/// True if the file starts like a kind that Document opens, or has the extension of one.
bool looksLikeDocument(const QString& path);

bool isInk(const QString& path);

/// Wildcards for the usual extensions of those kinds.
QStringList documentPatterns();

}  // namespace penmark::formats
