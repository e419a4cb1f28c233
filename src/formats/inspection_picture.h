#pragma once

#include <QImage>

#include "reading/inspection.h"

namespace penmark::formats {

/// The steps of reading as one picture of captioned panels. Both need a QGuiApplication.
QImage drawInspection(const reading::Engine& engine, const reading::PageInspection& page);
QImage drawInspection(const reading::Engine& engine, const reading::WordInspection& word);

}  // namespace penmark::formats
