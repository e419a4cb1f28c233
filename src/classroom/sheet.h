#pragma once

#include "classroom/judgement.h"
#include "classroom/names.h"

namespace penmark::classroom {

/// What a person said of an answer. It outlasts any change to the key.
struct Decision {
  std::optional<Verdict> verdict = {};
  /// Without a verdict, this is marked against the key.
  std::optional<std::string> written = {};
  /// The candidate that was taken. It has no bearing on the mark.
  std::optional<std::string> meant = {};

  bool settles() const { return verdict || written; }
  bool operator==(const Decision&) const = default;
};

struct Answer {
  /// False if the page has no place or number for it.
  bool found = false;
  /// Its place on the upright page, with what is crossed out beside it.
  cv::Rect2f area = {};
  Writing writing = {};
  Judgement judged = {};
  Decision decided = {};

  /// For a question that no page holds.
  static Answer pending() { return {.judged = {Verdict::kReview}}; }

  const std::string& written() const { return decided.written ? *decided.written : judged.written; }
};

/// Why a page's marks do not count until a person has seen it. The numbers are stored.
enum class Problem { kNone = 0, kUnknownPage = 1, kBlankPage = 2, kMismatch = 3, kOtherList = 4 };

/// One page that was handed in, or marks that were typed in for want of one.
struct Sheet {
  Id id = 0;
  /// Empty for typed marks.
  std::string file = {};
  /// Its page in that file, from 1.
  int number = 1;
  /// The upright page, and the way from its pixels to those of the picture.
  cv::Size size = {};
  cv::Matx33d toOriginal = cv::Matx33d::eye();
  /// The list that it answers, and which page of the test it is, from 0.
  size_t list = 0;
  int part = 0;
  Problem problem = Problem::kNone;
  /// A person has said to count it despite its problem.
  bool accepted = false;
  NameReading name = {};
  std::optional<Id> pupil = {};
  /// A person has chosen or confirmed `pupil`.
  bool pupilConfirmed = false;
  /// By the index of the question.
  std::map<int, Answer> answers = {};

  bool counts() const { return problem == Problem::kNone || accepted; }
};

/// Gives pupils to the sheets that no person has named, leaving the others alone.
void nameSheets(std::vector<Sheet>& sheets);

/// Copies decisions to a new reading of the same scan. Each stays with the writing that it was
/// about, whichever question that now answers.
void carryDecisions(const Sheet& old, Sheet& fresh);

}  // namespace penmark::classroom
