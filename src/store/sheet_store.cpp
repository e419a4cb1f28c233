#include "store/sheet_store.h"

#include <QCryptographicHash>

#include "store/values.h"

namespace penmark::store {
namespace {

using classroom::Answer;
using classroom::Sheet;

QByteArray digestOf(const QByteArray& picture) {
  return QCryptographicHash::hash(picture, QCryptographicHash::Sha256);
}

Sheet sheetIn(Rows& row) {
  Sheet sheet{row.id(), row.text(), row.number(), {row.number(), row.number()}};
  const QStringList numbers = row.take().toString().split(' ');
  for (int i = 0; i < 9; ++i) sheet.toOriginal.val[i] = numbers.value(i).toDouble();
  sheet.list = row.number();
  sheet.part = row.number();
  sheet.problem = static_cast<classroom::Problem>(row.number());
  sheet.accepted = row.flag();
  sheet.name.written = row.text();
  if (!row.null()) sheet.pupil = row.id();
  sheet.pupilConfirmed = row.flag();
  return sheet;
}

Answer answerIn(Rows& row) {
  Answer answer{row.flag(), row.box()};
  answer.writing = {{}, row.box(), static_cast<classroom::Doubt>(row.number())};
  answer.judged = {static_cast<classroom::Verdict>(row.number()),
                   static_cast<classroom::Doubt>(row.number()), row.text()};
  if (!row.null()) answer.decided.verdict = static_cast<classroom::Verdict>(row.number());
  if (!row.null()) answer.decided.written = row.text();
  if (!row.null()) answer.decided.meant = row.text();
  answer.writing.boxed = row.flag();
  return answer;
}

}  // namespace

std::vector<Sheet> SheetStore::of(Id test, Detail detail) const {
  return detail == Detail::kScheme ? std::vector<Sheet>() : load("test", test, detail);
}

std::vector<Sheet> SheetStore::load(const QString& column, Id id, Detail detail) const {
  const auto rowsOf = [&](const QString& query) {
    return Rows(database_.run(query.arg("sheets." + column + " = ?"), {sql(id)}));
  };
  std::map<Id, Sheet> sheets;
  for (Rows row = rowsOf("SELECT id, file, number, width, height, to_original, list, part, "
                         "problem, accepted, name, pupil, pupil_confirmed FROM sheets WHERE %1");
       row.next();) {
    Sheet sheet = sheetIn(row);
    sheets[sheet.id] = std::move(sheet);
  }
  for (Rows row = rowsOf("SELECT sheet, name_scores.pupil, score FROM sheets JOIN name_scores ON "
                         "sheet = id WHERE %1");
       row.next();) {
    classroom::NameScores& scores = sheets[row.id()].name.scores;
    scores.insert({row.id(), row.real()});
  }
  if (detail != Detail::kOwners) {
    for (Rows row = rowsOf("SELECT answers.* FROM sheets JOIN answers ON sheet = id WHERE %1");
         row.next();) {
      std::map<int, Answer>& answers = sheets[row.id()].answers;
      answers.insert({row.number(), answerIn(row)});
    }
  }
  if (detail == Detail::kAll) {
    for (Rows row = rowsOf("SELECT sheet, question, ink_width, ink FROM sheets JOIN crops ON sheet "
                           "= id WHERE %1 AND question >= 0");
         row.next();) {
      Answer& answer = sheets[row.id()].answers[row.number()];
      answer.writing.image.ink = row.picture();
    }
  }
  std::vector<Sheet> ordered;
  ordered.reserve(sheets.size());
  for (auto& [sheetId, sheet] : sheets) ordered.push_back(std::move(sheet));
  return ordered;
}

QByteArray SheetStore::picture(Id sheet) const {
  return database_.value("SELECT picture FROM sheet_pictures WHERE sheet = ?", {sql(sheet)})
      .toByteArray();
}

QByteArray SheetStore::crop(Id sheet, int question) const {
  return database_
      .value("SELECT picture FROM crops WHERE sheet = ? AND question = ?", {sql(sheet), question})
      .toByteArray();
}

imaging::LineImage SheetStore::writing(Id sheet, int question) const {
  Rows row(database_.run("SELECT ink_width, ink FROM crops WHERE sheet = ? AND question = ?",
                         {sql(sheet), question}));
  return {row.next() ? row.picture() : cv::Mat1b()};
}

Id SheetStore::add(Id test, const Sheet& sheet, const QByteArray& picture,
                   const Crops& crops) const {
  Sheet added = sheet;
  database_.transaction([&] {
    added.id = database_.insert(
        "INSERT INTO sheets (test, file, number, digest, pupil, pupil_confirmed) VALUES (?, ?, ?, "
        "?, ?, ?)",
        {sql(test), sql(sheet.file), sheet.number, digestOf(picture), sql(sheet.pupil),
         sheet.pupilConfirmed});
    if (!picture.isEmpty()) database_.insertRow("sheet_pictures", {sql(added.id), picture});
    writeReading(added, crops);
    saveOwners(test, {});
  });
  return added.id;
}

bool SheetStore::holds(Id test, const QByteArray& picture) const {
  return database_
      .value("SELECT 1 FROM sheets WHERE test = ? AND digest = ?", {sql(test), digestOf(picture)})
      .isValid();
}

void SheetStore::writeReading(const Sheet& sheet, const Crops& crops) const {
  const QVariant id = sql(sheet.id);
  QStringList numbers;
  for (const double number : sheet.toOriginal.val) numbers += QString::number(number, 'g', 17);
  database_.run(
      "UPDATE sheets SET width = ?, height = ?, to_original = ?, list = ?, part = ?, problem = ?, "
      "name = ? WHERE id = ?",
      {sheet.size.width, sheet.size.height, numbers.join(' '), qulonglong{sheet.list}, sheet.part,
       sql(sheet.problem), sql(sheet.name.written), id});
  for (const char* table : {"answers", "crops", "name_scores"})
    database_.run(QString("DELETE FROM %1 WHERE sheet = ?").arg(table), {id});
  for (const auto& [pupil, score] : sheet.name.scores) {
    // The pupil may have been deleted while the page was read.
    database_.run("INSERT INTO name_scores SELECT ?, id, ? FROM pupils WHERE id = ?",
                  {id, double{score}, sql(pupil)});
  }
  for (const auto& [question, answer] : sheet.answers) {
    database_.insertRow("answers",
                        QVariantList{id, question, answer.found} + sql(answer.area) +
                            sql(answer.writing.box) +
                            QVariantList{sql(answer.writing.doubt), sql(answer.judged.verdict),
                                         sql(answer.judged.doubt), sql(answer.judged.written),
                                         sql(answer.decided.verdict), sql(answer.decided.written),
                                         sql(answer.decided.meant), answer.writing.boxed});
  }
  for (const auto& [question, picture] : crops) {
    database_.insertRow(
        "crops", QVariantList{id, question, picture} +
                     sql(question == kNameCrop ? cv::Mat1b()
                                               : sheet.answers.at(question).writing.image.ink));
  }
}

void SheetStore::replaceReading(Id test, Sheet fresh, const Crops& crops) const {
  database_.transaction([&] {
    // Read here, so that what was decided during the reading is kept too.
    for (const Sheet& old : load("id", fresh.id, Detail::kMarks)) {
      classroom::carryDecisions(old, fresh);
      writeReading(fresh, crops);
      saveOwners(test, {});
    }
  });
}

void SheetStore::saveJudgements(const std::vector<Sheet>& sheets) const {
  QSqlQuery update = database_.prepare(
      "UPDATE answers SET verdict = ?, doubt = ?, written = ? WHERE sheet = ? AND question = ?");
  for (const Sheet& sheet : sheets) {
    database_.run("UPDATE sheets SET list = ?, problem = ? WHERE id = ?",
                  {qulonglong{sheet.list}, sql(sheet.problem), sql(sheet.id)});
    for (const auto& [question, answer] : sheet.answers)
      database_.run(update, {sql(answer.judged.verdict), sql(answer.judged.doubt),
                             sql(answer.judged.written), sql(sheet.id), question});
  }
}

void SheetStore::erase(Id sheet) const {
  database_.erase([&] {
    const Id test =
        database_.value("SELECT test FROM sheets WHERE id = ?", {sql(sheet)}).toLongLong();
    database_.run("DELETE FROM sheets WHERE id = ?", {sql(sheet)});
    saveOwners(test, {});
  });
}

void SheetStore::saveDecisions(const std::vector<DecisionAt>& decisions) const {
  database_.transaction([&] {
    QSqlQuery save = database_.prepare(
        "INSERT INTO answers (sheet, question, decided_verdict, decided_written, meant) "
        "VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET decided_verdict = "
        "excluded.decided_verdict, "
        "decided_written = excluded.decided_written, meant = excluded.meant");
    for (const auto& [sheet, question, decision] : decisions)
      database_.run(save, {sql(sheet), question, sql(decision.verdict), sql(decision.written),
                           sql(decision.meant)});
  });
}

void SheetStore::saveOwners(Id test, const std::vector<Sheet>& sheets) const {
  database_.transaction([&] {
    QSqlQuery update = database_.prepare(
        "UPDATE sheets SET pupil = ?, pupil_confirmed = ?, accepted = ? WHERE id = ?");
    const auto save = [&](const Sheet& sheet) {
      database_.run(update,
                    {sql(sheet.pupil), sheet.pupilConfirmed, sheet.accepted, sql(sheet.id)});
    };
    std::ranges::for_each(sheets, save);
    const std::vector<Sheet> before = of(test, Detail::kOwners);
    std::vector<Sheet> after = before;
    classroom::nameSheets(after);
    for (size_t index = 0; index < after.size(); ++index) {
      if (after[index].pupil != before[index].pupil) save(after[index]);
    }
  });
}

}  // namespace penmark::store
