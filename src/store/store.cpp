#include "store/store.h"

#include <QJsonArray>
#include <QJsonDocument>

#include "store/schema.h"
#include "store/values.h"

namespace penmark::store {
namespace {

QString toJson(const std::vector<lexicon::Candidate>& candidates) {
  QJsonArray pairs;
  for (const auto& [word, score] : candidates) pairs.append(QJsonArray{word.c_str(), score});
  return QJsonDocument(pairs).toJson(QJsonDocument::Compact);
}

reading::Word wordIn(Rows& row) {
  reading::Word word{row.box(), row.flag() ? reading::Kind::kPrinted : reading::Kind::kHandwritten,
                     row.text(), row.real(), row.flag()};
  for (const auto pair : QJsonDocument::fromJson(row.take().toByteArray()).array()) {
    word.candidates.push_back(
        {pair[0].toString().toStdString(), static_cast<float>(pair[1].toDouble())});
  }
  if (!row.null()) word.corrected = row.text();
  word.placedByHand = row.flag();
  return word;
}

}  // namespace

Store::Store(const QString& path) : database_(path) {
  migrate(database_);
  for (const char* setting : {"foreign_keys = ON", "synchronous = FULL", "secure_delete = ON"}) {
    database_.run(QString("PRAGMA ") + setting);
  }
}

PageSummary Store::addPage(const QString& file, int number, const reading::Page& page,
                           const Pictures& pictures) {
  PageId id = 0;
  database_.transaction([&] {
    id = database_.insert("INSERT INTO pages VALUES (NULL, ?, ?, 0, 0, 0, NULL)", {file, number});
    database_.run("INSERT INTO pictures VALUES (?, ?, ?)", {id, pictures.thumbnail, pictures.page});
    writeReading(id, page);
  });
  return {id, file, number, doubtfulWordsIn(page)};
}

void Store::savePage(PageId id, const reading::Page& page) {
  database_.transaction([&] { writeReading(id, page); });
}

void Store::writeReading(PageId id, const reading::Page& page) {
  database_.run("UPDATE pages SET width = ?, height = ?, quarter_turns = ? WHERE id = ?",
                {double{page.size.width}, double{page.size.height}, page.quarterTurns, id});
  database_.run("DELETE FROM words WHERE page = ?", {id});
  database_.run("DELETE FROM removed_boxes WHERE page = ?", {id});
  QSqlQuery insert =
      database_.prepare("INSERT INTO words VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  for (const reading::Place place : page.places()) {
    const reading::Word& word = page.at(place);
    database_.run(
        insert,
        QVariantList{id, qulonglong{place.line}, qulonglong{place.word}} + sql(word.box) +
            QVariantList{word.kind == reading::Kind::kPrinted, sql(word.written),
                         double{word.confidence}, word.inDictionary, toJson(word.candidates),
                         sql(word.corrected), word.placedByHand, word.doubtful()});
  }
  for (const cv::Rect2f& box : page.removed) {
    database_.run("INSERT INTO removed_boxes VALUES (?, ?, ?, ?, ?)", QVariantList{id} + sql(box));
  }
}

void Store::removePages(const std::vector<PageId>& ids) {
  database_.erase([&] {
    for (const PageId id : ids) database_.run("DELETE FROM pages WHERE id = ?", {id});
  });
}

std::vector<PageSummary> Store::pages() const {
  QSqlQuery row = database_.run(
      "SELECT id, file, number, (SELECT total(doubtful) FROM words WHERE page = id) FROM pages "
      "WHERE id <> ? AND pupil IS NULL ORDER BY id",
      {kCanvas});
  std::vector<PageSummary> all;
  while (row.next())
    all.push_back({row.value(0).toLongLong(), row.value(1).toString(), row.value(2).toInt(),
                   row.value(3).toInt()});
  return all;
}

reading::Page Store::page(PageId id) const {
  Rows head(database_.run("SELECT width, height, quarter_turns FROM pages WHERE id = ?", {id}));
  if (!head.next()) throw database_.error("the page has been removed");
  reading::Page page{{head.real(), head.real()}, {}, head.number()};
  for (Rows row(database_.run(
           "SELECT position, x, y, width, height, printed, written, confidence, in_dictionary, "
           "candidates, corrected, placed_by_hand FROM words WHERE page = ? ORDER BY line, "
           "position",
           {id}));
       row.next();) {
    if (row.number() == 0 || page.lines.empty()) page.lines.emplace_back();
    page.lines.back().words.push_back(wordIn(row));
  }
  for (Rows row(database_.run(
           "SELECT x, y, width, height FROM removed_boxes WHERE page = ? ORDER BY rowid", {id}));
       row.next();)
    page.removed.push_back(row.box());
  return page;
}

QByteArray Store::picture(PageId id) const {
  return database_.value("SELECT picture FROM pictures WHERE page = ?", {id}).toByteArray();
}

QByteArray Store::thumbnail(PageId id) const {
  return database_.value("SELECT thumbnail FROM pictures WHERE page = ?", {id}).toByteArray();
}

PageId Store::canvasOf(Id pupil) {
  const QVariant known = database_.value("SELECT id FROM pages WHERE pupil = ?", {sql(pupil)});
  return known.isValid()
             ? known.toLongLong()
             : database_.insert("INSERT INTO pages VALUES (NULL, 'canvas', 1, 0, 0, 0, ?)",
                                {sql(pupil)});
}

void Store::saveCanvas(PageId id, const ink::Ink& strokes, size_t unchanged) {
  database_.transaction([&] {
    database_.run("DELETE FROM strokes WHERE page = ? AND position >= ?",
                  {id, qulonglong{unchanged}});
    QSqlQuery insert = database_.prepare("INSERT INTO strokes VALUES (?, ?, ?)");
    for (size_t i = unchanged; i < strokes.size(); ++i)
      database_.run(insert, {id, qulonglong{i}, sql(strokes[i])});
  });
}

ink::Ink Store::canvas(PageId id) const {
  ink::Ink strokes;
  for (Rows row(database_.run("SELECT points FROM strokes WHERE page = ? ORDER BY position", {id}));
       row.next();)
    strokes.push_back(row.stroke());
  return strokes;
}

void Store::setSetting(const QString& name, const QVariant& value) {
  database_.run("REPLACE INTO settings VALUES (?, ?)", {name, value});
}

QVariant Store::setting(const QString& name) const {
  return database_.value("SELECT value FROM settings WHERE name = ?", {name});
}

int doubtfulWordsIn(const reading::Page& page) {
  return static_cast<int>(std::ranges::count_if(
      page.places(), [&](reading::Place place) { return page.at(place).doubtful(); }));
}

}  // namespace penmark::store
