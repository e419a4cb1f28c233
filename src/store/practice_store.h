#pragma once

#include <optional>
#include <vector>

#include "classroom/round.h"
#include "store/database.h"

namespace penmark::store {

using classroom::Id;

/// Words that pupils may practise. They are kept apart from tests' keys, which pupils never see.
struct PracticeList {
  Id id = 0;
  std::string title = {};
  classroom::Key key = {};
};

/// Practice lists, pupils' rounds and attempts, and their word libraries.
class PracticeStore {
 public:
  explicit PracticeStore(const Database& database) : database_(database) {}

  /// The latest first.
  std::vector<PracticeList> lists(Id classId) const;
  /// It is new if its id is 0.
  void saveList(Id classId, const PracticeList& list) const;
  void eraseList(Id id) const;

  /// Gives the plan its id.
  void addRound(Id pupil, classroom::Round::Plan& plan) const;
  std::optional<classroom::Round::Plan> latestRound(Id pupil) const;
  /// Each word that the pupil's rounds have held, as it last stood.
  std::vector<classroom::Question> wordsMet(Id pupil) const;

  /// Gives the attempt its id. Ink that was right joins the pupil's library.
  void addAttempt(Id pupil, classroom::Attempt& attempt) const;
  /// The earliest first, without their ink.
  std::vector<classroom::Attempt> attempts(Id pupil) const;
  ink::Ink inkOf(Id attempt) const;

  /// As WordLibrary::learn.
  void learn(Id pupil, const std::string& word, const ink::Ink& strokes) const;
  reading::WordLibrary library(Id pupil) const;

 private:
  const Database& database_;
};

}  // namespace penmark::store
