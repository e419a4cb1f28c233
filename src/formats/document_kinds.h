#pragma once

#include "formats/document.h"

namespace penmark::formats {

/// `format` is Qt's name for it.
std::unique_ptr<Document> openImage(const QString& path, const QByteArray& format);
std::unique_ptr<Document> openHeic(const QString& path);
std::unique_ptr<Document> openPdf(const QString& path);

}  // namespace penmark::formats
