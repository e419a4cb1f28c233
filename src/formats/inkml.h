#pragma once

#include <QByteArray>

#include "ink/stroke.h"

namespace penmark::formats {

/// The pen-down traces of a W3C InkML document, in its own units. Throws FileError.
ink::Ink parseInkMl(const QByteArray& xml);

QByteArray toInkMl(const ink::Ink& strokes);

}  // namespace penmark::formats
