#include "store/schema.h"

#include <array>

namespace penmark::store {
namespace {

/// Step i leads from version i to i + 1. A released step never changes; add one instead.
constexpr std::array kSteps{R"(
  CREATE TABLE pages (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    file TEXT NOT NULL, number INTEGER NOT NULL,
    width REAL NOT NULL, height REAL NOT NULL, quarter_turns INTEGER NOT NULL);
  CREATE TABLE pictures (
    page INTEGER PRIMARY KEY REFERENCES pages ON DELETE CASCADE,
    thumbnail BLOB NOT NULL, picture BLOB NOT NULL);
  CREATE TABLE words (
    page INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
    line INTEGER NOT NULL, position INTEGER NOT NULL,
    x REAL NOT NULL, y REAL NOT NULL, width REAL NOT NULL, height REAL NOT NULL,
    printed INTEGER NOT NULL, written TEXT NOT NULL, confidence REAL NOT NULL,
    in_dictionary INTEGER NOT NULL, candidates TEXT NOT NULL,
    corrected TEXT, placed_by_hand INTEGER NOT NULL, doubtful INTEGER NOT NULL,
    PRIMARY KEY (page, line, position)) WITHOUT ROWID;
  CREATE TABLE removed_boxes (
    page INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
    x REAL NOT NULL, y REAL NOT NULL, width REAL NOT NULL, height REAL NOT NULL);
  CREATE INDEX removed_boxes_by_page ON removed_boxes (page);
  CREATE TABLE canvas_strokes (position INTEGER PRIMARY KEY, points BLOB NOT NULL);
  CREATE TABLE settings (name TEXT PRIMARY KEY, value);
  INSERT INTO pages VALUES (0, 'canvas', 1, 0, 0, 0))",
                            R"(
  CREATE TABLE classes (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL);
  CREATE TABLE pupils (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    name TEXT NOT NULL, plain_name TEXT NOT NULL, group_name TEXT NOT NULL, UNIQUE (class, name));
  CREATE TABLE tests (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    title TEXT NOT NULL, date TEXT NOT NULL, match_case INTEGER NOT NULL);
  CREATE TABLE questions (
    owner INTEGER NOT NULL REFERENCES tests ON DELETE CASCADE,
    list INTEGER NOT NULL, position INTEGER NOT NULL, group_name TEXT NOT NULL,
    answer TEXT NOT NULL, spellings TEXT NOT NULL, clue TEXT NOT NULL, sentence TEXT NOT NULL,
    PRIMARY KEY (owner, list, position)) WITHOUT ROWID;
  CREATE TABLE form_pages (
    test INTEGER NOT NULL REFERENCES tests ON DELETE CASCADE, page INTEGER NOT NULL,
    width INTEGER NOT NULL, blank BLOB NOT NULL, PRIMARY KEY (test, page));
  CREATE TABLE fields (
    test INTEGER NOT NULL, page INTEGER NOT NULL, position INTEGER NOT NULL,
    x REAL NOT NULL, y REAL NOT NULL, width REAL NOT NULL, height REAL NOT NULL,
    PRIMARY KEY (test, page, position),
    FOREIGN KEY (test, page) REFERENCES form_pages ON DELETE CASCADE) WITHOUT ROWID;
  CREATE TABLE excusals (
    test INTEGER NOT NULL REFERENCES tests ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    PRIMARY KEY (test, pupil)) WITHOUT ROWID;
  CREATE TABLE sheets (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    test INTEGER NOT NULL REFERENCES tests ON DELETE CASCADE,
    file TEXT NOT NULL, number INTEGER NOT NULL, digest BLOB NOT NULL,
    width INTEGER, height INTEGER, to_original TEXT, list INTEGER, part INTEGER, problem INTEGER,
    accepted INTEGER NOT NULL DEFAULT 0, name TEXT,
    pupil INTEGER REFERENCES pupils ON DELETE CASCADE, pupil_confirmed INTEGER NOT NULL);
  CREATE INDEX sheets_by_test ON sheets (test);
  CREATE INDEX sheets_by_pupil ON sheets (pupil);
  CREATE TABLE sheet_pictures (
    sheet INTEGER PRIMARY KEY REFERENCES sheets ON DELETE CASCADE, picture BLOB NOT NULL);
  CREATE TABLE name_scores (
    sheet INTEGER NOT NULL REFERENCES sheets ON DELETE CASCADE,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    score REAL NOT NULL, PRIMARY KEY (sheet, pupil)) WITHOUT ROWID;
  CREATE INDEX name_scores_by_pupil ON name_scores (pupil);
  CREATE TABLE answers (
    sheet INTEGER NOT NULL REFERENCES sheets ON DELETE CASCADE, question INTEGER NOT NULL,
    found INTEGER, area_x REAL, area_y REAL, area_width REAL, area_height REAL,
    x REAL, y REAL, width REAL, height REAL, seen_doubt INTEGER,
    verdict INTEGER, doubt INTEGER, written TEXT, decided_verdict INTEGER, decided_written TEXT,
    meant TEXT, boxed INTEGER,
    PRIMARY KEY (sheet, question)) WITHOUT ROWID;
  CREATE TABLE crops (
    sheet INTEGER NOT NULL REFERENCES sheets ON DELETE CASCADE, question INTEGER NOT NULL,
    picture BLOB NOT NULL, ink_width INTEGER NOT NULL, ink BLOB NOT NULL,
    PRIMARY KEY (sheet, question));
  CREATE TABLE lists (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, title TEXT NOT NULL);
  CREATE TABLE list_words (
    owner INTEGER NOT NULL REFERENCES lists ON DELETE CASCADE,
    list INTEGER NOT NULL, position INTEGER NOT NULL, group_name TEXT NOT NULL,
    answer TEXT NOT NULL, spellings TEXT NOT NULL, clue TEXT NOT NULL, sentence TEXT NOT NULL,
    PRIMARY KEY (owner, list, position)) WITHOUT ROWID;
  CREATE TABLE rounds (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    title TEXT NOT NULL, prompt INTEGER NOT NULL);
  CREATE INDEX rounds_by_pupil ON rounds (pupil);
  CREATE TABLE round_words (
    owner INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    list INTEGER NOT NULL, position INTEGER NOT NULL, group_name TEXT NOT NULL,
    answer TEXT NOT NULL, spellings TEXT NOT NULL, clue TEXT NOT NULL, sentence TEXT NOT NULL,
    PRIMARY KEY (owner, list, position)) WITHOUT ROWID;
  CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    round INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    time TEXT NOT NULL, day INTEGER NOT NULL, word TEXT NOT NULL, input INTEGER NOT NULL,
    verdict INTEGER NOT NULL, written TEXT NOT NULL, letters BLOB NOT NULL, ink BLOB NOT NULL);
  CREATE INDEX attempts_by_round ON attempts (round);
  CREATE TABLE own_words (
    id INTEGER PRIMARY KEY, pupil INTEGER NOT NULL REFERENCES pupils ON DELETE CASCADE,
    word TEXT NOT NULL, ink BLOB NOT NULL);
  CREATE INDEX own_words_by_pupil ON own_words (pupil, word);
  ALTER TABLE pages ADD COLUMN pupil INTEGER REFERENCES pupils ON DELETE CASCADE;
  CREATE TABLE strokes (
    page INTEGER NOT NULL REFERENCES pages ON DELETE CASCADE,
    position INTEGER NOT NULL, points BLOB NOT NULL, PRIMARY KEY (page, position));
  INSERT INTO strokes SELECT 0, position, points FROM canvas_strokes;
  DROP TABLE canvas_strokes)"};

}  // namespace

void migrate(const Database& database) {
  const auto version = [&] { return database.value("PRAGMA user_version").toInt(); };
  if (version() > std::ssize(kSteps))
    throw database.error("a newer Penmark saved it. Update Penmark");
  database.run("PRAGMA journal_mode = WAL");
  if (version() == std::ssize(kSteps)) return;
  database.transaction([&] {
    for (int step = version(); step < std::ssize(kSteps); ++step) {
      for (const QString& statement : QString(kSteps.at(step)).split(';')) database.run(statement);
    }
    database.run(QString("PRAGMA user_version = %1").arg(kSteps.size()));
  });
}

}  // namespace penmark::store
