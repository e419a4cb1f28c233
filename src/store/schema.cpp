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
  INSERT INTO pages VALUES (0, 'canvas', 1, 0, 0, 0))"};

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
