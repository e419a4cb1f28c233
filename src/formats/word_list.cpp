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

/// The column under a header, with all above it dropped, or else the first that is not numbering.
qsizetype findWordColumn(Rows& rows) {
  static const QRegularExpression kHeader(R"(^(spelling |target )?words?:?$|^(spellings?|terms?)$)",
                                          QRegularExpression::CaseInsensitiveOption);
  for (size_t row = 0; row < std::min(rows.size() - 1, kRowsThatMayHoldTheHeader); ++row) {
    const qsizetype column = rows[row].indexOf(kHeader);
    // Further down a plain list, or after another word, "word" is one of the words.
    const bool underTitles = std::all_of(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(row),
                                         [](const QStringList& above) { return above.join("").contains(' '); });
    if (column < 0 || !underTitles) continue;
    rows.erase(rows.begin(), rows.begin() + static_cast<std::ptrdiff_t>(row) + 1);
    return column;
  }
  for (qsizetype column = 0; column < rows.back().size(); ++column) {
    const auto words = std::ranges::count_if(rows, [&](const QStringList& row) { return !isNumbering(row.value(column)); });
    if (2 * static_cast<size_t>(words) > rows.size()) return column;
  }
  return 0;
}

}  // namespace

std::vector<lexicon::Dictionary::Entry> parseWordList(const QString& text) {
  static const QRegularExpression kComment(R"(^(#.*:|sep=).*$)", QRegularExpression::MultilineOption);
  static const QRegularExpression kBullet(R"(^(\d+[.)]\s*(?=\pL)|[-*•]\s+))");
  if (text.contains(QChar::Null) || text.contains(QChar::ReplacementCharacter)) {
    throw FileError("This is not UTF-8 text. Save the list as plain text or as CSV UTF-8.");
  }
  Rows rows = parseTable(QString(text).remove(kComment));
  QStringList cells;
  if (rows.size() == 1) {
    cells = rows[0];
  } else if (!rows.empty()) {
    const qsizetype column = findWordColumn(rows);
    for (const QStringList& row : rows) cells += row.value(column);
  }

  std::vector<lexicon::Dictionary::Entry> entries;
  for (QString& cell : cells) {
    for (const QString& word : cell.remove(kBullet).split('|')) {
      const std::string plain = plainLetters(word);
      if (std::ranges::any_of(QString::fromStdString(plain), [](QChar letter) { return letter.unicode() > 127 && letter.isLetter(); })) {
        throw FileError(QString("Penmark cannot read the letters of \"%1\". Remove it from the list.").arg(word));
      }
      if (!lexicon::keyOf(plain).empty()) entries.push_back({word.trimmed().toStdString(), 0, plain});
    }
  }
  if (entries.empty()) throw FileError("The list has no words. Put one word on each line.");
  return entries;
}

std::vector<lexicon::Dictionary::Entry> readWordList(const QString& path) {
  return parseWordList(QTextStream(readFile(path, kMostMegabytes)).readAll());
}

}  // namespace penmark::formats
