#pragma once

#include <QString>

#include "lexicon/dictionary.h"

namespace penmark::formats {

/// The words of a list that was typed, or saved as text, CSV or TSV; docs/files.md gives the forms.
/// Both throw FileError if there are none, or if one has letters that the reader lacks.
std::vector<lexicon::Dictionary::Entry> parseWordList(const QString& text);
std::vector<lexicon::Dictionary::Entry> readWordList(const QString& path);

}  // namespace penmark::formats
