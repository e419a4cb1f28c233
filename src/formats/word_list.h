#pragma once

#include <QString>

#include "classroom/key.h"

/// Lists that were typed, or saved as text, CSV or TSV; docs/files.md gives the forms. Each
/// function throws FileError if there are no words, or if one has letters that the reader lacks.
namespace penmark::formats {

/// Words to offer as candidates, in no order.
std::vector<lexicon::Dictionary::Entry> parseWordList(const QString& text);
std::vector<lexicon::Dictionary::Entry> readWordList(const QString& path);

/// A test's words. One row too many would shift every mark, so a list that can be taken in two
/// ways is refused.
classroom::Key parseKey(const QString& text);
classroom::Key readKey(const QString& path);

/// One answer, such as "colour|color".
classroom::Question parseAnswer(const QString& text);

/// Text that parseKey reads back as the same key.
QString keyText(const classroom::Key& key);

}  // namespace penmark::formats
