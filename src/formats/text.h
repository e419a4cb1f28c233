#pragma once

#include <string>

#include <QString>

namespace penmark::formats {

/// The text as the reader would spell it: accents dropped, ligatures opened, and curly quotes and
/// dashes made plain. Other characters are kept.
std::string plainLetters(const QString& text);

}  // namespace penmark::formats
