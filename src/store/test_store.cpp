#include "store/test_store.h"

#include "store/keys.h"
#include "store/values.h"

namespace penmark::store {

std::vector<TestSummary> TestStore::of(Id classId) const {
  std::vector<TestSummary> tests;
  for (Rows row(database_.run(
           "SELECT id, title, date FROM tests WHERE class = ? ORDER BY date DESC, id DESC",
           {sql(classId)}));
       row.next();)
    tests.push_back({row.id(), row.take().toString(), row.take().toString()});
  return tests;
}

classroom::Test TestStore::load(Id id, Detail detail) const {
  classroom::Test test;
  database_.snapshot([&] {
    Rows row(
        database_.run("SELECT class, title, date, match_case FROM tests WHERE id = ?", {sql(id)}));
    if (!row.next()) throw database_.error("the test has been deleted");
    test = {id,
            row.id(),
            row.text(),
            row.text(),
            schemeOf(id, detail),
            SheetStore(database_).of(id, detail)};
    test.scheme.matchCase = row.flag();
    for (Rows excused(database_.run("SELECT pupil FROM excusals WHERE test = ?", {sql(id)}));
         excused.next();)
      test.excused.insert(excused.id());
  });
  return test;
}

classroom::Scheme TestStore::schemeOf(Id id, Detail detail) const {
  classroom::Scheme scheme{loadKey(database_, "questions", id)};
  const QString blank =
      detail == Detail::kAll || detail == Detail::kScheme ? "width, blank" : "0, NULL";
  for (Rows row(database_.run("SELECT " + blank + " FROM form_pages WHERE test = ? ORDER BY page",
                              {sql(id)}));
       row.next();)
    scheme.form.push_back({row.picture(), {}});
  for (Rows row(database_.run("SELECT page, position, x, y, width, height FROM fields WHERE test = "
                              "? ORDER BY page, position",
                              {sql(id)}));
       row.next();) {
    classroom::Fields& fields = scheme.form.at(row.number()).fields;
    cv::Rect2f& box = row.number() < 0 ? fields.name : fields.answers.emplace_back();
    box = row.box();
  }
  return scheme;
}

void TestStore::save(classroom::Test& test) const {
  Id id = test.id;
  database_.transaction([&] {
    if (id == 0)
      id = database_.insert("INSERT INTO tests VALUES (NULL, ?, '', '', 0)", {sql(test.classId)});
    database_.run("UPDATE tests SET title = ?, date = ?, match_case = ? WHERE id = ?",
                  {sql(test.title), sql(test.date), test.scheme.matchCase, sql(id)});
    saveScheme(id, test.scheme);
    SheetStore(database_).saveJudgements(test.sheets);
  });
  test.id = id;
}

void TestStore::saveScheme(Id id, const classroom::Scheme& scheme) const {
  saveKey(database_, "questions", id, scheme.key);
  database_.run("DELETE FROM form_pages WHERE test = ?", {sql(id)});
  for (int page = 0; page < std::ssize(scheme.form); ++page) {
    const auto& [blank, fields] = scheme.form[page];
    database_.insertRow("form_pages", QVariantList{sql(id), page} + sql(blank));
    database_.insertRow("fields", QVariantList{sql(id), page, -1} + sql(fields.name));
    for (int position = 0; const cv::Rect2f& box : fields.answers)
      database_.insertRow("fields", QVariantList{sql(id), page, position++} + sql(box));
  }
}

void TestStore::erase(Id id) const {
  database_.erase([&] { database_.run("DELETE FROM tests WHERE id = ?", {sql(id)}); });
}

void TestStore::setExcused(Id test, Id pupil, bool excused) const {
  database_.run(excused ? "REPLACE INTO excusals VALUES (?, ?)"
                        : "DELETE FROM excusals WHERE test = ? AND pupil = ?",
                {sql(test), sql(pupil)});
}

}  // namespace penmark::store
