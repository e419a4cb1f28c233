#pragma once

#include <vector>

#include <QStringList>

namespace penmark::formats {

/// The rows of a CSV, TSV or plain text, with cells trimmed and empty rows dropped. The separator
/// is whichever of tab, semicolon and comma most lines have. Throws FileError on an unclosed quote.
std::vector<QStringList> parseTable(const QString& text);

/// One CSV line. A cell that a spreadsheet would run as a formula gets an apostrophe in front.
QByteArray csvRow(const QStringList& cells);

}  // namespace penmark::formats
