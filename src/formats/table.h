#pragma once

#include <vector>

#include <QStringList>

namespace penmark::formats {

/// The rows of a CSV, TSV or plain text, with cells trimmed and empty rows dropped. The separator
/// is whichever of tab, semicolon and comma most lines have. Throws FileError on an unclosed quote.
std::vector<QStringList> parseTable(const QString& text);

/// The text in quotes. If a spreadsheet would run it as a formula, it gets an apostrophe in front.
QByteArray csvCell(const QString& text);

}  // namespace penmark::formats
