#pragma once

#include "classroom/roster.h"
#include "store/database.h"

namespace penmark::store {

using classroom::Id;

struct SchoolClass {
  Id id = 0;
  QString name;
};

/// Classes and their pupils.
class ClassStore {
 public:
  explicit ClassStore(const Database& database) : database_(database) {}

  std::vector<SchoolClass> all() const;
  Id add(const QString& name, const classroom::Roster& pupils) const;
  void rename(Id classId, const QString& name) const;
  /// With its pupils and tests, beyond recovery.
  void erase(Id classId) const;

  /// In the order in which they were added.
  classroom::Roster roster(Id classId) const;
  /// A name that the class has already only gets its group changed, if one is given.
  void addPupils(Id classId, const classroom::Roster& pupils) const;
  void savePupil(const classroom::Pupil& pupil) const;
  /// With their sheets, marks and ink, beyond recovery. So too a page that is not yet named, but
  /// bears their name and no other's.
  void erasePupil(Id pupil) const;

 private:
  void insertPupils(Id classId, const classroom::Roster& pupils) const;

  const Database& database_;
};

}  // namespace penmark::store
