#pragma once

#include "classroom/sheet.h"
#include "store/database.h"

namespace penmark::store {

using classroom::Id;

/// How much is loaded. kScheme gives a test with its worksheet's images and no sheets. The others
/// give whose each sheet is, its marks too, or all the images that marking needs too.
enum class Detail { kScheme, kOwners, kMarks, kAll };

/// The key of a sheet's name among the crops of its answers.
inline constexpr int kNameCrop = -1;

/// Encoded images, by question.
using Crops = std::map<int, QByteArray>;

struct DecisionAt {
  Id sheet = 0;
  int question = 0;
  classroom::Decision decision;
};

/// The sheets of tests, with their pictures and what people decided.
class SheetStore {
 public:
  explicit SheetStore(const Database& database) : database_(database) {}

  std::vector<classroom::Sheet> of(Id test, Detail detail) const;
  QByteArray picture(Id sheet) const;
  QByteArray crop(Id sheet, int question) const;
  imaging::LineImage writing(Id sheet, int question) const;

  /// Returns its id. An empty picture is for typed marks.
  Id add(Id test, const classroom::Sheet& sheet, const QByteArray& picture,
         const Crops& crops) const;
  /// True if the test has a sheet with this very picture.
  bool holds(Id test, const QByteArray& picture) const;
  /// Puts a new reading of the same picture in place of the old, keeping what people decided.
  void replaceReading(Id test, classroom::Sheet fresh, const Crops& crops) const;
  void saveJudgements(const std::vector<classroom::Sheet>& sheets) const;
  void erase(Id sheet) const;

  void saveDecisions(const std::vector<DecisionAt>& decisions) const;
  /// Saves whose the sheets are, and whether they count. Then names the test's other sheets anew.
  void saveOwners(Id test, const std::vector<classroom::Sheet>& sheets) const;

 private:
  std::vector<classroom::Sheet> load(const QString& column, Id id, Detail detail) const;
  void writeReading(const classroom::Sheet& sheet, const Crops& crops) const;

  const Database& database_;
};

}  // namespace penmark::store
