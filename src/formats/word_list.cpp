#include "formats/word_list.h"

#include "formats/files.h"
#include "formats/list_text.h"
#include "formats/text.h"
#include "lexicon/spelling_odds.h"
#include "nets/reader_shape.h"

namespace penmark::formats {
namespace {

constexpr const char* kNoWords = "The list has no words. Put one word on each line.";

struct ListedWord {
  QString word;
  QString clue = {};
  QString sentence = {};
  QString group = {};
};

/// Whether doubt about what is a word is settled by a guess, or refused.
enum class Doubts { kGuess, kRefuse };

bool isSentenceLike(const QStringList& row) {
  const QStringList cells = filled(row);
  return cells.size() == 1 && (cells[0].endsWith(':') || cells[0].count(' ') >= 2);
}

bool startsWithTitle(const Rows& rows, Doubts doubts) {
  static const QRegularExpression kTitleWord(
      R"(\b(week|spellings?|test|list|words|unit|lesson|class|year|grade|term|vocabulary|quiz)\b)",
      QRegularExpression::CaseInsensitiveOption);
  const QStringList cells = filled(rows[0]);
  if (cells.size() != 1) return false;
  const QString& first = cells[0];
  const bool overTable = std::all_of(rows.begin() + 1, rows.end(), [](const QStringList& row) {
    return row.size() > 1 && !row[0].isEmpty() && isNumbering(row[0]);
  });
  if (first.endsWith(':') || overTable || (first.contains(' ') && first.contains(kTitleWord)))
    return true;
  if (!isSentenceLike(rows[0]) || isSentenceLike(rows[1])) return false;
  if (doubts == Doubts::kGuess) return true;
  if (!first[0].isUpper()) return false;
  throw FileError(QString("“%1” may be a title or an answer. Put a row that says “word” just above "
                          "the first answer.")
                      .arg(first));
}

/// Takes away a first column that is empty, or only numbers the rows.
void dropNumbering(Rows& rows) {
  while (std::ranges::all_of(rows, [](const QStringList& row) {
    return !filled(row.mid(1)).empty() && isNumbering(row[0]);
  })) {
    const bool counting = std::ranges::is_sorted(rows, {}, [](const QStringList& row) {
      return QString(row[0]).remove('.').remove(')').toInt();
    });
    if (!counting) return;
    for (QStringList& row : rows) row.removeFirst();
  }
}

std::vector<ListedWord> everyCell(const Rows& rows) {
  std::vector<ListedWord> words;
  for (const QStringList& row : rows) {
    for (const QString& cell : filled(row)) words.push_back({cell});
  }
  return words;
}

/// With no header, a cell beside the word is a sentence if the word is in it, and else a clue.
ListedWord withNotes(const QStringList& row) {
  ListedWord listed{row[0]};
  const QRegularExpression word("\\b" + QRegularExpression::escape(row[0].section('|', 0, 0)),
                                QRegularExpression::CaseInsensitiveOption);
  for (const QString& cell : filled(row.mid(1, 2))) {
    QString& note = cell.contains(word) && cell.contains(' ') ? listed.sentence : listed.clue;
    if (note.isEmpty()) note = cell;
  }
  return listed;
}

std::vector<ListedWord> wordsWithoutHeader(Rows rows, bool tabbed, Doubts doubts) {
  if (rows.size() > 1 && startsWithTitle(rows, doubts)) rows.erase(rows.begin());
  if (rows.size() == 1 && !tabbed)
    return everyCell(
        {rows[0].size() == 1 && isSentenceLike(rows[0]) ? rows[0][0].split(' ') : rows[0]});
  dropNumbering(rows);
  // Beside a word there may be a clue or a translation, but also just more words.
  const bool onlyWords = !tabbed && std::ranges::none_of(rows, [](const QStringList& row) {
    return row.join("").contains(' ');
  });
  const bool pairs =
      std::ranges::all_of(rows, [](const QStringList& row) { return filled(row).size() == 2; });
  if (onlyWords && pairs && doubts == Doubts::kRefuse) {
    throw FileError(
        "Each row has two words, so the second may be a clue or an answer. Add a header row "
        "“word,clue”, or put one answer on each line.");
  }
  if (onlyWords || (rows.size() == 1 && filled(rows[0]).size() > 3)) return everyCell(rows);
  std::vector<ListedWord> words;
  std::ranges::transform(rows, std::back_inserter(words), withNotes);
  return words;
}

std::vector<ListedWord> listedWords(const QString& text, Doubts doubts) {
  static const auto kWord = headerCell("(spelling |target )?words?|spellings?|terms?|answers?");
  static const auto kClue =
      headerCell("clues?|hints?|definitions?|meanings?|translations?|questions?|prompts?");
  static const auto kSentence = headerCell("(example )?sentences?|examples?");
  static const auto kGroup = headerCell("groups?");
  Rows rows = rowsOfList(text);
  if (rows.empty()) throw FileError(kNoWords);
  const QStringList header = takeHeader(rows, kWord);
  if (header.empty()) return wordsWithoutHeader(std::move(rows), text.contains('\t'), doubts);
  std::vector<ListedWord> words;
  const std::array columns{header.indexOf(kWord), header.indexOf(kClue), header.indexOf(kSentence),
                           header.indexOf(kGroup)};
  for (const QStringList& row : rows) {
    words.push_back({row.value(columns[0]), row.value(columns[1]), row.value(columns[2]),
                     row.value(columns[3])});
    // A column headed "question" may only number the rows.
    if (isNumbering(words.back().clue)) words.back().clue.clear();
  }
  return words;
}

classroom::Question questionOf(const ListedWord& listed) {
  classroom::Question question{
      listed.word.toStdString(), {}, listed.clue.toStdString(), listed.sentence.toStdString()};
  for (const QString& alternative : listed.word.split('|')) {
    const std::string plain = plainLetters(alternative.simplified());
    for (const char32_t letter : QString::fromStdString(plain).toUcs4()) {
      if (letter < 128 && letter != nets::kCrossedOut && letter != nets::kMarred &&
          nets::kAlphabet.find(static_cast<char>(letter)) != std::string_view::npos)
        continue;
      throw FileError(QString("Penmark cannot read “%1” in “%2”. Change or remove it.")
                          .arg(QString::fromUcs4(&letter, 1), listed.word));
    }
    if (plain.size() > classroom::kLongestAnswer)
      throw FileError(QString("“%1…” is over the limit of %2 letters for an answer.")
                          .arg(listed.word.left(30))
                          .arg(classroom::kLongestAnswer));
    if (!lexicon::keyOf(plain).empty()) question.spellings.push_back(plain);
  }
  if (question.spellings.empty())
    throw FileError(QString("The row with “%1” has no answer. Fill it in or remove it.")
                        .arg(listed.word + listed.clue + listed.sentence));
  return question;
}

}  // namespace

std::vector<lexicon::Dictionary::Entry> parseWordList(const QString& text) {
  std::vector<lexicon::Dictionary::Entry> entries;
  for (const ListedWord& listed : listedWords(text, Doubts::kGuess)) {
    for (const QString& word : listed.word.split('|')) {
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
  if (entries.empty()) throw FileError(kNoWords);
  return entries;
}

std::vector<lexicon::Dictionary::Entry> readWordList(const QString& path) {
  return parseWordList(readListText(path));
}

classroom::Question parseAnswer(const QString& text) {
  return questionOf({text.simplified()});
}

classroom::Key parseKey(const QString& text) {
  constexpr size_t kMostGroups = 20;
  classroom::Key key;
  for (const ListedWord& listed : listedWords(text, Doubts::kRefuse)) {
    // A spreadsheet may be numbered further down than it is filled in.
    if ((listed.word + listed.clue + listed.sentence).isEmpty()) continue;
    auto list = std::ranges::find_if(key, [&](const classroom::WordList& known) {
      return listed.group.compare(QString::fromStdString(known.group), Qt::CaseInsensitive) == 0;
    });
    if (list == key.end()) list = key.insert(list, {listed.group.toStdString(), {}});
    list->questions.push_back(questionOf(listed));
    if (list->questions.size() > classroom::kMostQuestions || key.size() > kMostGroups) {
      throw FileError(
          QString("The list is over the limit of %1 words for each of %2 groups. Split it.")
              .arg(classroom::kMostQuestions)
              .arg(kMostGroups));
    }
  }
  if (key.empty()) throw FileError(kNoWords);
  return key;
}

classroom::Key readKey(const QString& path) {
  return parseKey(readListText(path));
}

QString keyText(const classroom::Key& key) {
  QString plain;
  QString table = tableLine({"word", "clue", "sentence", "group"});
  for (const classroom::WordList& list : key) {
    for (const classroom::Question& question : list.questions) {
      plain += QString::fromStdString(question.answer) + '\n';
      table += tableLine({question.answer.c_str(), question.clue.c_str(), question.sentence.c_str(),
                          list.group.c_str()});
    }
  }
  try {
    return parseKey(plain) == key ? plain : table;
  } catch (const FileError&) {
    return table;
  }
}

}  // namespace penmark::formats
