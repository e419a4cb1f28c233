#pragma once

#include "classroom/test.h"
#include "store/sheet_store.h"

namespace penmark::store {

struct TestSummary {
  Id id = 0;
  QString title;
  QString date;
};

/// Tests, with their keys and worksheets.
class TestStore {
 public:
  explicit TestStore(const Database& database) : database_(database) {}

  /// The latest first.
  std::vector<TestSummary> of(Id classId) const;
  classroom::Test load(Id id, Detail detail = Detail::kMarks) const;

  /// Gives a new test its id. Of its sheets, only lists, problems and Penmark's judgements are
  /// saved, in one step with the key that they were judged by.
  void save(classroom::Test& test) const;
  void erase(Id id) const;

  void setExcused(Id test, Id pupil, bool excused) const;

 private:
  classroom::Scheme schemeOf(Id id, Detail detail) const;
  void saveScheme(Id id, const classroom::Scheme& scheme) const;

  const Database& database_;
};

}  // namespace penmark::store
