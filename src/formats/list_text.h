#pragma once

#include <vector>

#include <QRegularExpression>
#include <QStringList>

/// What word lists, keys and rosters have in common.
namespace penmark::formats {

using Rows = std::vector<QStringList>;

/// The text of a list file. Throws FileError.
QString readListText(const QString& path);

/// Its cells, without bullets or what Anki and Excel add. Throws FileError unless it is text.
Rows rowsOfList(const QString& text);

/// True for "3", "3." or nothing.
bool isNumbering(const QString& cell);

QStringList filled(QStringList row);

/// A pattern for a whole cell, in any case, with or without a colon.
QRegularExpression headerCell(const QString& pattern);

/// The row that has a cell like `name`, dropped from `rows` with the titles above it.
/// Empty if there is none.
QStringList takeHeader(Rows& rows, const QRegularExpression& name);

/// The cells as one line that rowsOfList reads back.
QString tableLine(const QStringList& cells);

}  // namespace penmark::formats
