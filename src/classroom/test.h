#pragma once

#include <set>

#include "classroom/marker.h"

namespace penmark::classroom {

/// One sitting of a test by one class.
struct Test {
  Id id = 0;
  Id classId = 0;
  std::string title = {};
  /// As yyyy-mm-dd.
  std::string date = {};
  Scheme scheme = {};
  std::vector<Sheet> sheets = {};
  /// Pupils who need not sit it.
  std::set<Id> excused = {};

  /// Null if there is none.
  const Sheet* sheet(Id sheetId) const;
  Sheet* sheet(Id sheetId) { return const_cast<Sheet*>(std::as_const(*this).sheet(sheetId)); }

  /// The mark that stands: a person's, or else Penmark's. On a page that does not count, Penmark's
  /// right and wrong become kReview.
  Verdict verdictOf(const Sheet& on, int question) const;
};

/// Null if there is none.
const Pupil* findPupil(const Roster& roster, std::optional<Id> id);

}  // namespace penmark::classroom
