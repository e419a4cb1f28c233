#include "store/practice_store.h"

#include <QDataStream>
#include <QIODevice>

#include "store/keys.h"
#include "store/values.h"

namespace penmark::store {
namespace {

using classroom::Attempt;

/// For each: the expected and written letters, the fate and the score as bytes, then four floats.
QByteArray packedLetters(const std::vector<classroom::Letter>& letters) {
  QByteArray bytes("");
  QDataStream stream(&bytes, QIODevice::WriteOnly);
  stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
  for (const auto& [expected, written, fate, box, score] : letters) {
    stream << expected << written << static_cast<char>(fate) << static_cast<char>(score) << box.x
           << box.y << box.width << box.height;
  }
  return bytes;
}

std::vector<classroom::Letter> unpackedLetters(const QByteArray& bytes) {
  QDataStream stream(bytes);
  stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
  std::vector<classroom::Letter> letters;
  while (!stream.atEnd()) {
    auto& [expected, written, fate, box, score] = letters.emplace_back();
    quint8 fateByte = 0;
    quint8 scoreByte = 0;
    stream >> expected >> written >> fateByte >> scoreByte >> box.x >> box.y >> box.width >>
        box.height;
    std::tie(fate, score) = std::pair{static_cast<classroom::Fate>(fateByte), scoreByte};
  }
  return letters;
}

}  // namespace

std::vector<PracticeList> PracticeStore::lists(Id classId) const {
  std::vector<PracticeList> all;
  for (Rows row(database_.run("SELECT id, title FROM lists WHERE class = ? ORDER BY id DESC",
                              {sql(classId)}));
       row.next();) {
    const Id id = row.id();
    all.push_back({id, row.text(), loadKey(database_, "list_words", id)});
  }
  return all;
}

void PracticeStore::saveList(Id classId, const PracticeList& list) const {
  database_.transaction([&] {
    const Id id = list.id != 0
                      ? list.id
                      : database_.insert("INSERT INTO lists VALUES (NULL, ?, '')", {sql(classId)});
    database_.run("UPDATE lists SET title = ? WHERE id = ?", {sql(list.title), sql(id)});
    saveKey(database_, "list_words", id, list.key);
  });
}

void PracticeStore::eraseList(Id id) const {
  database_.run("DELETE FROM lists WHERE id = ?", {sql(id)});
}

void PracticeStore::addRound(Id pupil, classroom::Round::Plan& plan) const {
  database_.transaction([&] {
    plan.id = database_.insert("INSERT INTO rounds VALUES (NULL, ?, ?, ?)",
                               {sql(pupil), sql(plan.title), sql(plan.prompt)});
    saveKey(database_, "round_words", plan.id, {{{}, plan.words}});
  });
}

std::optional<classroom::Round::Plan> PracticeStore::latestRound(Id pupil) const {
  Rows row(
      database_.run("SELECT id, title, prompt FROM rounds WHERE pupil = ? ORDER BY id DESC LIMIT 1",
                    {sql(pupil)}));
  if (!row.next()) return {};
  classroom::Round::Plan plan{row.id(), row.text(), static_cast<classroom::Prompt>(row.number())};
  for (classroom::WordList& list : loadKey(database_, "round_words", plan.id))
    plan.words = std::move(list.questions);
  return plan;
}

std::vector<classroom::Question> PracticeStore::wordsMet(Id pupil) const {
  std::vector<classroom::Question> words;
  // Beside max(), SQLite takes the other columns from the row that has the maximum.
  for (Rows row(
           database_.run("SELECT answer, spellings, clue, sentence, max(owner) FROM round_words "
                         "JOIN rounds ON owner = id WHERE pupil = ? GROUP BY answer",
                         {sql(pupil)}));
       row.next();)
    words.push_back(row.question());
  return words;
}

void PracticeStore::addAttempt(Id pupil, Attempt& attempt) const {
  database_.transaction([&] {
    attempt.id =
        database_.insert("INSERT INTO attempts VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                         {sql(attempt.round), sql(attempt.time), attempt.day, sql(attempt.word),
                          sql(attempt.input), sql(attempt.verdict), sql(attempt.written),
                          packedLetters(attempt.letters), sql(attempt.ink)});
    if (attempt.verdict == classroom::Verdict::kRight && !attempt.ink.empty())
      learn(pupil, attempt.written, attempt.ink);
  });
}

std::vector<Attempt> PracticeStore::attempts(Id pupil) const {
  std::vector<Attempt> all;
  for (Rows row(database_.run(
           "SELECT attempts.id, round, time, day, word, input, verdict, written, letters "
           "FROM attempts JOIN rounds ON round = rounds.id WHERE pupil = ? ORDER BY attempts.id",
           {sql(pupil)}));
       row.next();) {
    all.push_back({row.id(), row.id(), row.text(), row.number(), row.text(),
                   static_cast<classroom::Input>(row.number()),
                   static_cast<classroom::Verdict>(row.number()), row.text(),
                   unpackedLetters(row.take().toByteArray())});
  }
  return all;
}

ink::Ink PracticeStore::inkOf(Id attempt) const {
  Rows row(database_.run("SELECT ink FROM attempts WHERE id = ?", {sql(attempt)}));
  return row.next() ? row.strokes() : ink::Ink();
}

void PracticeStore::learn(Id pupil, const std::string& word, const ink::Ink& strokes) const {
  const std::string key = lexicon::keyOf(word);
  database_.transaction([&] {
    database_.run("DELETE FROM own_words WHERE pupil = ? AND ink = ?", {sql(pupil), sql(strokes)});
    if (key.empty()) return;
    database_.insertRow("own_words", {{}, sql(pupil), sql(key), sql(strokes)});
    database_.run(
        "DELETE FROM own_words WHERE id IN (SELECT id FROM own_words WHERE pupil = ? AND "
        "word = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        {sql(pupil), sql(key), qulonglong{reading::WordLibrary::kSamplesOfAWord}});
  });
}

reading::WordLibrary PracticeStore::library(Id pupil) const {
  reading::WordLibrary words;
  for (Rows row(database_.run("SELECT word, ink FROM own_words WHERE pupil = ? ORDER BY id",
                              {sql(pupil)}));
       row.next();) {
    const std::string word = row.text();
    words.learn(word, ink::featuresOf(row.strokes()));
  }
  return words;
}

}  // namespace penmark::store
