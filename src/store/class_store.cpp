#include "store/class_store.h"

#include "store/values.h"

namespace penmark::store {

std::vector<SchoolClass> ClassStore::all() const {
  std::vector<SchoolClass> classes;
  for (Rows row(database_.run("SELECT id, name FROM classes ORDER BY id")); row.next();)
    classes.push_back({row.id(), row.take().toString()});
  return classes;
}

Id ClassStore::add(const QString& name, const classroom::Roster& pupils) const {
  Id id = 0;
  database_.transaction([&] {
    id = database_.insert("INSERT INTO classes VALUES (NULL, ?)", {name});
    insertPupils(id, pupils);
  });
  return id;
}

void ClassStore::rename(Id classId, const QString& name) const {
  database_.run("UPDATE classes SET name = ? WHERE id = ?", {name, sql(classId)});
}

void ClassStore::erase(Id classId) const {
  database_.erase([&] { database_.run("DELETE FROM classes WHERE id = ?", {sql(classId)}); });
}

classroom::Roster ClassStore::roster(Id classId) const {
  classroom::Roster pupils;
  for (Rows row(database_.run(
           "SELECT id, name, plain_name, group_name FROM pupils WHERE class = ? ORDER BY id",
           {sql(classId)}));
       row.next();)
    pupils.push_back({row.id(), row.text(), row.text(), row.text()});
  return pupils;
}

void ClassStore::addPupils(Id classId, const classroom::Roster& pupils) const {
  database_.transaction([&] { insertPupils(classId, pupils); });
}

void ClassStore::insertPupils(Id classId, const classroom::Roster& pupils) const {
  QSqlQuery insert = database_.prepare(
      "INSERT INTO pupils VALUES (NULL, ?, ?, ?, ?) ON CONFLICT (class, name) DO UPDATE "
      "SET group_name = excluded.group_name WHERE excluded.group_name <> ''");
  for (const classroom::Pupil& pupil : pupils)
    database_.run(insert, {sql(classId), sql(pupil.name), sql(pupil.plainName), sql(pupil.group)});
}

void ClassStore::savePupil(const classroom::Pupil& pupil) const {
  database_.run("UPDATE pupils SET name = ?, plain_name = ?, group_name = ? WHERE id = ?",
                {sql(pupil.name), sql(pupil.plainName), sql(pupil.group), sql(pupil.id)});
}

void ClassStore::erasePupil(Id pupil) const {
  database_.erase([&] {
    database_.run(
        "DELETE FROM sheets WHERE pupil IS NULL AND NOT pupil_confirmed AND id IN "
        "(SELECT sheet FROM name_scores WHERE score > 0 GROUP BY sheet HAVING count(*) = 1 AND "
        "max(pupil) = ?)",
        {sql(pupil)});
    database_.run("DELETE FROM pupils WHERE id = ?", {sql(pupil)});
  });
}

}  // namespace penmark::store
