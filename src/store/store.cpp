#include "store/store.h"

#include <QDataStream>
#include <QIODevice>
#include <QJsonArray>
#include <QJsonDocument>

#include "store/schema.h"

namespace penmark::store {
namespace {

/// Never null, which Qt would store as NULL.
QString text(const std::string& value) {
  return value.empty() ? QString("") : QString::fromStdString(value);
}

QString toJson(const std::vector<lexicon::Candidate>& candidates) {
  QJsonArray pairs;
  for (const auto& [word, score] : candidates) pairs.append(QJsonArray{text(word), score});
  return QJsonDocument(pairs).toJson(QJsonDocument::Compact);
}

cv::Rect2f boxIn(const QSqlQuery& row) {
  return {row.value(0).toFloat(), row.value(1).toFloat(), row.value(2).toFloat(),
          row.value(3).toFloat()};
}

reading::Word wordIn(const QSqlQuery& row) {
  reading::Word word{
      boxIn(row), row.value(4).toBool() ? reading::Kind::kPrinted : reading::Kind::kHandwritten,
      row.value(5).toString().toStdString(), row.value(6).toFloat(), row.value(7).toBool()};
  for (const auto pair : QJsonDocument::fromJson(row.value(8).toByteArray()).array()) {
    word.candidates.push_back(
        {pair[0].toString().toStdString(), static_cast<float>(pair[1].toDouble())});
  }
  if (!row.isNull(9)) word.corrected = row.value(9).toString().toStdString();
  word.placedByHand = row.value(10).toBool();
  return word;
}

/// Points are stored as x, y and pressure, each a big-endian float.
void useFloats(QDataStream& stream) {
  stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
}

QByteArray toBytes(const ink::Stroke& stroke) {
  QByteArray bytes;
  QDataStream stream(&bytes, QIODevice::WriteOnly);
  useFloats(stream);
  for (const ink::Point& point : stroke) stream << point.x << point.y << point.pressure;
  return bytes;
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
    id = database_.run("INSERT INTO pages VALUES (NULL, ?, ?, 0, 0, 0)", {file, number})
             .lastInsertId()
             .toLongLong();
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
  const auto valuesOf = [](const cv::Rect2d& box) {
    return QVariantList{box.x, box.y, box.width, box.height};
  };
  QSqlQuery insert =
      database_.prepare("INSERT INTO words VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
  for (const reading::Place place : page.places()) {
    const reading::Word& word = page.at(place);
    database_.run(
        insert,
        QVariantList{id, qulonglong{place.line}, qulonglong{place.word}} + valuesOf(word.box) +
            QVariantList{word.kind == reading::Kind::kPrinted, text(word.written),
                         double{word.confidence}, word.inDictionary, toJson(word.candidates),
                         word.corrected ? text(*word.corrected) : QVariant(), word.placedByHand,
                         word.doubtful()});
  }
  for (const cv::Rect2f& box : page.removed) {
    database_.run("INSERT INTO removed_boxes VALUES (?, ?, ?, ?, ?)",
                  QVariantList{id} + valuesOf(box));
  }
}

void Store::removePages(const std::vector<PageId>& ids) {
  database_.transaction([&] {
    for (const PageId id : ids) database_.run("DELETE FROM pages WHERE id = ?", {id});
  });
  // The log would otherwise keep copies of the pictures.
  database_.run("PRAGMA wal_checkpoint(TRUNCATE)");
}

std::vector<PageSummary> Store::pages() const {
  QSqlQuery row = database_.run(
      "SELECT id, file, number, (SELECT total(doubtful) FROM words WHERE page = id) FROM pages "
      "WHERE id <> ? ORDER BY id",
      {kCanvas});
  std::vector<PageSummary> all;
  while (row.next())
    all.push_back({row.value(0).toLongLong(), row.value(1).toString(), row.value(2).toInt(),
                   row.value(3).toInt()});
  return all;
}

reading::Page Store::page(PageId id) const {
  QSqlQuery row =
      database_.run("SELECT width, height, quarter_turns FROM pages WHERE id = ?", {id});
  if (!row.next()) throw database_.error("the page has been removed");
  reading::Page page{{row.value(0).toFloat(), row.value(1).toFloat()}, {}, row.value(2).toInt()};
  row = database_.run(
      "SELECT x, y, width, height, printed, written, confidence, in_dictionary, candidates, "
      "corrected, placed_by_hand, position FROM words WHERE page = ? ORDER BY line, position",
      {id});
  while (row.next()) {
    if (page.lines.empty() || row.value(11).toInt() == 0) page.lines.emplace_back();
    page.lines.back().words.push_back(wordIn(row));
  }
  row = database_.run("SELECT x, y, width, height FROM removed_boxes WHERE page = ? ORDER BY rowid",
                      {id});
  while (row.next()) page.removed.push_back(boxIn(row));
  return page;
}

QByteArray Store::picture(PageId id) const {
  return database_.value("SELECT picture FROM pictures WHERE page = ?", {id}).toByteArray();
}

QByteArray Store::thumbnail(PageId id) const {
  return database_.value("SELECT thumbnail FROM pictures WHERE page = ?", {id}).toByteArray();
}

void Store::saveCanvas(const ink::Ink& strokes, size_t unchanged) {
  database_.transaction([&] {
    database_.run("DELETE FROM canvas_strokes WHERE position >= ?", {qulonglong{unchanged}});
    QSqlQuery insert = database_.prepare("INSERT INTO canvas_strokes VALUES (?, ?)");
    for (size_t i = unchanged; i < strokes.size(); ++i)
      database_.run(insert, {qulonglong{i}, toBytes(strokes[i])});
  });
}

ink::Ink Store::canvas() const {
  ink::Ink strokes;
  for (QSqlQuery row = database_.run("SELECT points FROM canvas_strokes ORDER BY position");
       row.next();) {
    QDataStream stream(row.value(0).toByteArray());
    useFloats(stream);
    for (ink::Stroke& stroke = strokes.emplace_back(); !stream.atEnd();) {
      ink::Point& point = stroke.emplace_back();
      stream >> point.x >> point.y >> point.pressure;
    }
  }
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
