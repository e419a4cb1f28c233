-- A store as Penmark 0.1.0 wrote it. Never change it.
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
INSERT INTO pages VALUES (0, 'canvas', 1, 0, 0, 0);
INSERT INTO pages VALUES (1, 'story.png', 1, 1000, 700, 0);
INSERT INTO pictures VALUES (1, CAST('small' AS BLOB), CAST('large' AS BLOB));
INSERT INTO words VALUES (1, 0, 0, 1, 2, 3, 4, 0, 'freind', 0.9, 0, '[["friend",0.9]]', 'friend', 0, 0);
INSERT INTO canvas_strokes VALUES (0, X'3F800000400000003F000000');
INSERT INTO settings VALUES ('theme', 2);
PRAGMA user_version = 1;
