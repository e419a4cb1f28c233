#include "jobs/stored_tests.h"

#include <QDir>
#include <QPdfDocument>
#include <QPdfSelection>

#include <gmock/gmock.h>

#include "formats/export.h"
#include "formats/roster_file.h"
#include "formats/word_list.h"
#include "jobs/practice.h"
#include "store/backup.h"
#include "tests/support/sheets.h"

namespace penmark::jobs {
namespace {

using classroom::Id;
using classroom::Verdict;

class StoredTest : public testing::Test {
 protected:
  StoredTest() {
    test.classId =
        store->classes().add("Year 3", formats::parseRoster("Ada Larch\nBen Oak\n=Cara"));
    roster = store->classes().roster(test.classId);
    store->tests().save(test);
    add("ada larch", {"freind", "horse", "", "because", "gardn", "number"});
  }

  QStringList add(const std::string& name, const samples::Answers& answers) {
    QStringList messages;
    const QString scan = scratch.save(
        name.c_str() + QString(".png"),
        samples::toImage(samples::ownSheet(formats::parseKey(samples::kKeyText), name, answers)));
    addScans(samples::engine(), *store, test.id, {scan},
             [&](Progress, const QString& message) { messages += message; }, {});
    return messages;
  }

  QByteArray exported(const char* format) {
    exportMarks(*store, test.id, {}, *formats::findFormat(formats::kMarksFormats, format),
                scratch.path("out"), [](Progress) {}, {});
    return scratch.read("out");
  }
  QByteArray row(int number) { return exported("csv").split('\n').at(number).trimmed(); }
  void decide(int question, const classroom::Decision& decision) {
    store->sheets().saveDecisions(
        {{store->tests().load(test.id).sheets.at(0).id, question, decision}});
  }

  samples::Scratch scratch;
  QString path = scratch.path("store.sqlite");
  std::unique_ptr<store::Store> store = std::make_unique<store::Store>(path);
  classroom::Test test{
      .title = "Week 3", .date = "2027-01-04", .scheme = {formats::parseKey(samples::kKeyText)}};
  classroom::Roster roster;
};

TEST_F(StoredTest, AbsentIsNotZeroReviewIsPendingAndLateSheetsJoin) {
  EXPECT_EQ(row(1), R"("Ada Larch","","marked",3,6,0,0,1,0,1,0,1)");
  EXPECT_EQ(row(3), R"("'=Cara","","absent",,,,,,,,,)");
  add("ben oak", {"friend", "horse horce", "water", "because", "garden", "number"});
  EXPECT_EQ(row(2), R"("Ben Oak","","pending","pending",6,1,1,"pending",1,1,1,1)");
  EXPECT_THAT(add("ben oak", {"friend", "horse horce", "water", "because", "garden", "number"})
                  .join("")
                  .toStdString(),
              testing::HasSubstr("already"));
  EXPECT_TRUE(exported("xlsx").contains("xl/worksheets/sheet3.xml"));
}

TEST_F(StoredTest, ANewKeyMarksAgainAndKeepsDecisions) {
  decide(1, {Verdict::kWrong});
  decide(3, {Verdict::kExcused});
  test.scheme.key =
      formats::parseKey(QString(samples::kKeyText).replace("friend", "friend|freind"));
  EXPECT_FALSE(changeTest(samples::engine(), *store, test));
  EXPECT_EQ(row(1), R"("Ada Larch","","marked",2,5,0,1,0,0,"excused",0,1)");
  readScansAgain(samples::engine(), *store, test.id, [](Progress, const QString&) {}, {});
  EXPECT_EQ(marksOverTime(*store, test.classId).at(roster[0].id).at(0).right, 2);
}

TEST_F(StoredTest, EachPupilsCorrectionsStartOnAFreshSheetOfPaper) {
  add("ben oak", samples::rightAnswers());
  exported("pdf");
  QPdfDocument pdf;
  pdf.load(scratch.path("out"));
  EXPECT_THAT(pdf.getAllText(0).text().remove("\r\n").toStdString(),
              testing::AllOf(testing::ContainsRegex("Ada ?Larch"), testing::HasSubstr("garden")));
  EXPECT_THAT(pdf.getAllText(2).text().remove("\r\n").toStdString(),
              testing::ContainsRegex("Ben ?Oak"));
}

TEST_F(StoredTest, MistakesAreThereToPractiseUntilALaterTestHasThemRight) {
  const auto mistakes = [&] {
    std::string words;
    for (const classroom::Question& word : loadPractice(*store, test.classId, roster[0]).mistakes)
      words += word.answer + ' ';
    return words;
  };
  EXPECT_EQ(mistakes(), "friend water garden ");
  test.id = 0;
  test.date = "2027-01-11";
  store->tests().save(test);
  add("ada larch", {"friend", "horse", "water", "because", "gardn", "number"});
  EXPECT_EQ(mistakes(), "garden ");
}

TEST_F(StoredTest, DeletingAPupilLeavesNoTraceOfTheirImagesOrInk) {
  const Id ada = roster[0].id;
  const ink::Ink strokes{{{1234.5F, 6789.25F}, {4321.5F, 9876.25F}}};
  classroom::Round round = startRound(*store, ada, {}, test.scheme.key[0], {});
  classroom::Attempt attempt{
      .word = "cat", .verdict = Verdict::kRight, .written = "cat", .ink = strokes};
  recordAttempt(*store, ada, round, attempt);
  store->saveCanvas(store->canvasOf(ada), strokes);
  const auto traces = [&] {
    QByteArray all;
    for (const QString& name : QDir(scratch.path()).entryList({"store*"})) {
      if (!name.endsWith("-shm") && QFileInfo(scratch.path(name)).size() > 0)
        all += scratch.read(name);
    }
    return std::array{all.contains("Ada Larch"), all.contains("JFIF"),
                      all.contains(QByteArray::fromHex("449a500045d42a00"))};
  };
  EXPECT_THAT(traces(), testing::Each(true));
  store->classes().erasePupil(ada);
  EXPECT_THAT(traces(), testing::Each(false));
}

TEST_F(StoredTest, ABackupIsPrivateAndBringsEverythingBack) {
  const QByteArray before = exported("csv");
  store::backUp(path, scratch.path("backup"));
  EXPECT_FALSE(QFile::permissions(scratch.path("backup")) & (QFile::ReadGroup | QFile::ReadOther));
  store->classes().erase(test.classId);
  for (const QByteArray& junk : {QByteArray("junk"), scratch.read("backup").left(9000)})
    EXPECT_THAT(
        samples::failureOf([&] { store::prepareRestore(scratch.write("junk", junk), path); }),
        testing::HasSubstr("junk"));
  store::prepareRestore(scratch.path("backup"), path);
  store.reset();
  store::finishRestore(path);
  store = std::make_unique<store::Store>(path);
  EXPECT_EQ(exported("csv"), before);
  EXPECT_FALSE(QFile::permissions(path) & (QFile::ReadGroup | QFile::ReadOther));
}

}  // namespace
}  // namespace penmark::jobs
