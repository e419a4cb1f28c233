#include "formats/word_list.h"

#include <algorithm>

#include <QRegularExpression>
#include <QTextStream>

#include "formats/files.h"
#include "formats/table.h"
#include "formats/text.h"

namespace penmark::formats {
namespace {

constexpr int kMostMegabytes = 64;
constexpr size_t kRowsThatMayHoldTheHeader = 10;

using Rows = std::vector<QStringList>;

bool isNumbering(const QString& cell) {
  static const QRegularExpression kNumbering(R"(^\d*[.)]?$)");
  return kNumbering.match(cell).hasMatch();
}

QStringList filled(QStringList row) {
  row.removeAll("");
  return row;
}

/// The column under a header such as "Word", with the header and its titles dropped from `rows`.
std::optional<qsizetype> takeHeader(Rows& rows) {
  static const QRegularExpression kHeader(
      R"(^(spelling |target )?words?:?$|^(spellings?|terms?):?$)",
      QRegularExpression::CaseInsensitiveOption);
  std::optional<qsizetype> column;
  std::ptrdiff_t end = 0;
  bool underPhrases = true;
  for (size_t row = 0; row + 1 < std::min(rows.size(), kRowsThatMayHoldTheHeader); ++row) {
    const bool wide = filled(rows[row]).size() > 1;
    // Under another word in a plain list, "word" is one of the words.
    if (const qsizetype found = rows[row].indexOf(kHeader); found >= 0 && (wide || underPhrases)) {
      std::tie(column, end) = std::pair{found, row + 1};
    }
    if (wide) break;
    underPhrases = underPhrases && rows[row].join("").contains(' ');
  }
  rows.erase(rows.begin(), rows.begin() + end);
  return column;
}

qsizetype firstColumnOfWords(const Rows& rows) {
  for (qsizetype column = 0; column < rows.back().size(); ++column) {
    const auto words = std::ranges::count_if(
        rows, [&](const QStringList& row) { return !isNumbering(row.value(column)); });
    if (2 * words > std::ssize(rows)) return column;
  }
  return 0;
}

bool isTitle(const QStringList& row) {
  const QStringList cells = filled(row);
  return cells.size() == 1 && (cells[0].endsWith(':') || cells[0].count(' ') >= 2);
}

QStringList cellsWithWords(Rows rows, bool tabbed) {
  if (rows.empty()) return {};
  if (rows.size() == 1)
    return rows[0].size() == 1 && isTitle(rows[0]) ? rows[0][0].split(' ') : rows[0];
  std::optional<qsizetype> column = takeHeader(rows);
  if (!column && isTitle(rows[0]) && !isTitle(rows[1])) rows.erase(rows.begin());
  // Beside a word there may be a clue or a translation, but also just more words.
  const bool onlyWords = !tabbed && std::ranges::none_of(rows, [](const QStringList& row) {
    return row.join("").contains(' ');
  });
  if (!column && !onlyWords) column = firstColumnOfWords(rows);
  QStringList cells;
  for (const QStringList& row : rows) {
    const bool numbered = row.size() > 1 && isNumbering(row[0]);
    cells += column ? row.mid(*column, 1) : row.mid(numbered ? 1 : 0);
  }
  return cells;
}

}  // namespace

std::vector<lexicon::Dictionary::Entry> parseWordList(const QString& text) {
  static const QRegularExpression kComment(R"(^(#[a-z ]+:|sep=)[^\r\n]*)",
                                           QRegularExpression::MultilineOption);
  static const QRegularExpression kBullet(R"(^(\d+[.)]|[-*•])[ ]+(?=\S))",
                                          QRegularExpression::MultilineOption);
  if (text.contains(QChar::Null) || text.contains(QChar::ReplacementCharacter)) {
    throw FileError("This is not UTF-8 text. Save the list as plain text or as CSV UTF-8.");
  }
  const QStringList cells = cellsWithWords(
      parseTable(QString(text).remove(kComment).remove(kBullet)), text.contains('\t'));

  std::vector<lexicon::Dictionary::Entry> entries;
  for (const QString& cell : cells) {
    for (const QString& word : cell.split('|')) {
      const std::string plain = plainLetters(word);
      if (std::ranges::any_of(QString::fromStdString(plain), [](QChar letter) {
            return letter.unicode() > 127 && letter.isLetter();
          })) {
        throw FileError(
            QString("Penmark cannot read the letters of \"%1\". Remove it from the list.")
                .arg(word));
      }
      if (!lexicon::keyOf(plain).empty())
        entries.push_back({word.trimmed().toStdString(), 0, plain});
    }
  }
  if (entries.empty()) throw FileError("The list has no words. Put one word on each line.");
  return entries;
}

std::vector<lexicon::Dictionary::Entry> readWordList(const QString& path) {
  return parseWordList(QTextStream(readFile(path, kMostMegabytes)).readAll());
}

}  // namespace penmark::formats
