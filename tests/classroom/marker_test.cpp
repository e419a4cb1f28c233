#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

#include "classroom/assignment.h"
#include "classroom/attention.h"
#include "formats/roster_file.h"
#include "formats/word_list.h"
#include "tests/support/property.h"
#include "tests/support/sheets.h"
#include "training/class_sets.h"

namespace penmark::classroom {
namespace {

using samples::linedPaper;
using samples::numbered;

class Marking : public testing::Test {
 protected:
  void mark(const std::vector<cv::Mat1b>& pages) {
    const Marker marker(samples::engine(), test.scheme, roster);
    test.sheets.clear();
    for (const cv::Mat1b& page : pages) {
      Sheet& sheet = test.sheets.emplace_back(marker.read(page));
      std::tie(sheet.id, sheet.file) = std::pair{std::ssize(test.sheets), "scan"};
    }
    nameSheets(test.sheets);
  }

  /// The pupil, and a sign for each verdict.
  std::string marksOn(size_t index) const {
    const Sheet& sheet = test.sheets.at(index);
    const Pupil* pupil = findPupil(roster, sheet.pupil);
    std::string marks = (pupil != nullptr ? pupil->name : "?") + ' ';
    for (const auto& [question, answer] : sheet.answers)
      marks += "?+x-"[static_cast<int>(test.verdictOf(sheet, question))];
    return marks;
  }

  std::vector<std::string> attention() const {
    std::vector<std::string> kinds;
    for (const Attention& item : needsAttention(test, roster)) kinds.emplace_back(item.kind);
    return kinds;
  }

  const samples::Answers mixed{"freind", "horse", "", "because", "gardn", "number"};
  classroom::Test test{.scheme = {formats::parseKey(samples::kKeyText)}};
  Roster roster = formats::parseRoster(samples::kRosterText);
};

TEST_F(Marking, LinedPaperAnyWayUpInOneOrTwoColumns) {
  mark({imaging::turned(linedPaper("ada larch", numbered(mixed)), 2),
        imaging::turned(linedPaper("ben oak", {"1. friend", "2. hors", "3. water"},
                                   {"4. because", "5. garden", "6. number"}),
                        1)});
  EXPECT_EQ(marksOn(0), "Ada Larch x+-+x+");
  EXPECT_EQ(marksOn(1), "Ben Oak +x++++");
}

TEST_F(Marking, SkippedUnnumberedAndMisplacedAnswersShiftNothing) {
  mark({linedPaper("ada", {"friend", "water", "becuse", "garden", "number"}),
        linedPaper("ben",
                   {"1. friend", "3. water", "2. horse", "4. because", "6. numbr", "5. garden"})});
  EXPECT_THAT(marksOn(0), testing::MatchesRegex("Ada Larch \\+[-?]\\+x\\+\\+"));
  EXPECT_EQ(marksOn(1), "Ben Oak +++++x");
}

TEST_F(Marking, TheNameIsNotTakenForASkippedFirstAnswer) {
  mark({linedPaper("ada larch", {"2. horse", "3. water", "4. because", "5. garden", "6. number"})});
  EXPECT_EQ(marksOn(0), "Ada Larch -+++++");
}

TEST_F(Marking, ATeachersWorksheetIsFoundAndRegistered) {
  test.scheme.form = {findFields(samples::engine(), samples::worksheet())};
  ASSERT_EQ(test.scheme.fieldCount(), 6U);
  fitting::Random random{3};
  mark({training::phonePhoto(samples::worksheet("cara pine", mixed), random)});
  EXPECT_EQ(marksOn(0), "Cara Pine x+-+x+");
}

TEST_F(Marking, PenmarksOwnSheetOnEitherPaperAndWithBoxes) {
  for (const SheetStyle style : {SheetStyle{Paper::kA4}, {Paper::kLetter}, {Paper::kA4, true}}) {
    fitting::Random random{1};
    mark({training::phonePhoto(samples::ownSheet(test.scheme.key, "ben oak", mixed, style),
                               random)});
    EXPECT_EQ(marksOn(0), "Ben Oak x+-+x+") << style.letterBoxes;
    EXPECT_EQ(test.sheets[0].answers[1].writing.boxed, style.letterBoxes);
  }
}

TEST_F(Marking, APrintedCodeNamesThePupilInAnyScriptAndThePage) {
  roster = formats::parseRoster("李明\nДаша");
  test.scheme.key[0].questions.resize(25, {"cat", {"cat"}});
  const std::vector<cv::Mat1b> pages = samples::printedSheets(test.scheme.key, roster);
  ASSERT_EQ(pages.size(), 4U);
  const Sheet sheet =
      Marker(samples::engine(), test.scheme, roster).read(imaging::turned(pages[3], 3));
  EXPECT_EQ(sheet.name.written, "Даша");
  EXPECT_EQ(sheet.answers.begin()->first, 20);
}

TEST_F(Marking, GroupsSitTheirOwnLists) {
  test.scheme.key = formats::parseKey(
      "word,group\ncat,red\ndog,red\nfish,red\nfriend,blue\nhorse,blue\nwater,blue");
  roster = formats::parseRoster("name,group\nAda Larch,blue\nBen Oak,red");
  mark({linedPaper("ada", numbered({"friend", "horse", "watr"})),
        linedPaper("ben", numbered({"cat", "dog", "fish"}))});
  EXPECT_EQ(marksOn(0) + marksOn(1), "Ada Larch ++xBen Oak +++");
}

TEST_F(Marking, SharedRepeatedAndStrangeNamesAreAskedAbout) {
  roster = formats::parseRoster("Ada Larch\nAda Moss\nBen Oak");
  const samples::Answers right = numbered(samples::rightAnswers());
  mark({linedPaper("ada", right), linedPaper("zoe west", right), linedPaper("ben oak", right),
        linedPaper("ben oak", right)});
  for (const Sheet& sheet : test.sheets) EXPECT_FALSE(sheet.pupil) << sheet.name.written;
  EXPECT_THAT(attention(), testing::ElementsAre("name", "name", "duplicate", "duplicate", "absent",
                                                "absent", "absent"));
}

TEST_F(Marking, OddPagesNeedAttentionAndGiveNoMarks) {
  mark({linedPaper("", {}), samples::storyPage(),
        linedPaper("ada larch", numbered({"pumpkin", "jelly", "moon", "tulip", "six", "clock"}))});
  EXPECT_THAT(attention(), testing::IsSupersetOf({"blank", "unknown", "mismatch", "absent"}));
  const std::vector<Result> results = resultsOf(test, roster);
  EXPECT_EQ(results[0].standing, Standing::kPending);
  EXPECT_EQ(results[0].count(Verdict::kWrong), 0);
  EXPECT_EQ(results[1].standing, Standing::kAbsent);
}

TEST(Assignment, NoPairingScoresMore) {
  samples::expectProperty([] {
    Eigen::ArrayXXf scores(samples::anyInt(1, 5), 4);
    for (float& score : scores.reshaped()) score = static_cast<float>(samples::anyInt(-9, 10));
    float total = 0;
    std::set<int> used;
    for (int row = 0; const int column : bestPairing(scores)) {
      RC_ASSERT(column == kUnpaired || used.insert(column).second);
      total += column == kUnpaired ? 0 : scores(row, column);
      ++row;
    }
    std::array columns{0, 1, 2, 3};
    for (bool more = true; more; more = std::ranges::next_permutation(columns).found) {
      float other = 0;
      for (int row = 0; row < scores.rows(); ++row)
        other += std::max(0.F, scores(row, columns.at(row)));
      RC_ASSERT(other <= total);
    }
  });
}

}  // namespace
}  // namespace penmark::classroom
