#include "formats/list_text.h"

#include <set>

#include <QTextDocumentFragment>
#include <QTextStream>

#include "formats/files.h"
#include "formats/table.h"

namespace penmark::formats {
namespace {

constexpr int kMostListMegabytes = 64;
constexpr size_t kRowsThatMayHoldTheHeader = 10;

/// Anki names the columns that hold its own bookkeeping, and says if cells are HTML.
void undoAnki(const QString& text, Rows& rows) {
  static const QRegularExpression kOwnColumn(R"(^#(?:guid|notetype|deck|tags) column:(\d{1,4}))",
                                             QRegularExpression::MultilineOption);
  static const QRegularExpression kSound(R"(\[sound:[^\]]*\])");
  if (!text.startsWith('#')) return;
  std::set<qsizetype, std::greater<>> own;
  for (const auto& match : kOwnColumn.globalMatch(text)) own.insert(match.captured(1).toInt() - 1);
  const bool html = text.contains("#html:true");
  for (QStringList& row : rows) {
    for (const qsizetype column : own) {
      if (column >= 0 && column < row.size()) row.removeAt(column);
    }
    for (QString& cell : row) {
      cell.remove(kSound);
      if (html)
        cell = QTextDocumentFragment::fromHtml(cell).toPlainText().remove(
            QChar::ObjectReplacementCharacter);
      cell = cell.simplified();
    }
  }
}

}  // namespace

QString readListText(const QString& path) {
  return QTextStream(readFile(path, kMostListMegabytes)).readAll();
}

Rows rowsOfList(const QString& text) {
  static const QRegularExpression kComment(R"(^(#[a-z ]+:|sep=)[^\r\n]*)",
                                           QRegularExpression::MultilineOption);
  static const QRegularExpression kBullet(R"(^(\d+[.)]|[-*•])[ ]+(?=\S))",
                                          QRegularExpression::MultilineOption);
  if (text.contains(QChar::Null) || text.contains(QChar::ReplacementCharacter)) {
    throw FileError("This is not UTF-8 text. Save the list as plain text or as CSV UTF-8.");
  }
  Rows rows = parseTable(QString(text).remove(kComment).remove(kBullet));
  undoAnki(text, rows);
  return rows;
}

bool isNumbering(const QString& cell) {
  static const QRegularExpression kNumbering(R"(^\d*[.)]?$)");
  return kNumbering.match(cell).hasMatch();
}

QStringList filled(QStringList row) {
  row.removeAll("");
  return row;
}

QRegularExpression headerCell(const QString& pattern) {
  return QRegularExpression("^(" + pattern + "):?$", QRegularExpression::CaseInsensitiveOption);
}

QStringList takeHeader(Rows& rows, const QRegularExpression& name) {
  QStringList header;
  std::ptrdiff_t end = 0;
  bool underPhrases = true;
  for (size_t row = 0; row < std::min(rows.size(), kRowsThatMayHoldTheHeader); ++row) {
    const bool wide = filled(rows[row]).size() > 1;
    // With nothing under it, only a row that starts with the name and is short is a header.
    if (row + 1 == rows.size() && (!wide || rows[row].size() > 4 || rows[row].indexOf(name) != 0))
      break;
    // Under another word in a plain list, "word" is one of the words.
    if (rows[row].indexOf(name) >= 0 && (wide || underPhrases))
      std::tie(header, end) = std::pair{rows[row], row + 1};
    if (wide) break;
    underPhrases = underPhrases && rows[row].join("").contains(' ');
  }
  rows.erase(rows.begin(), rows.begin() + end);
  return header;
}

QString tableLine(const QStringList& cells) {
  static const QRegularExpression kNeedsQuotes(R"([",;]|^(#|sep=|\d+[.)] |[-*•] ))");
  QStringList quoted = cells;
  for (QString& cell : quoted) {
    if (cell.contains(kNeedsQuotes)) cell = '"' + cell.replace('"', "\"\"") + '"';
  }
  return quoted.join('\t') + '\n';
}

}  // namespace penmark::formats
