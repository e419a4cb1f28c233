#include <QAbstractItemModelTester>
#include <QPlainTextEdit>

#include <gmock/gmock.h>

#include "tests/support/sheets.h"
#include "tests/support/window.h"
#include "ui/marking/fields_dialog.h"

namespace penmark::ui {
namespace {

using classroom::Verdict;

class Tests : public testing::Test, protected samples::Window {
 protected:
  /// Once it has loaded its test.
  TestsView& view() {
    EXPECT_TRUE(eventually([this] { return window().tests().updatesEnabled(); }));
    return window().tests();
  }
  const classroom::Test& test() { return view().openTest().test(); }

  static void accept(QDialog& dialog) { dialog.findChild<QAction*>("Accept")->trigger(); }

  void makeTest() {
    press(Qt::Key_3, Qt::ControlModifier);
    withDialogs([this] { press(Qt::Key_N, Qt::ControlModifier); },
                {[](QDialog& dialog) {
                   find<QPlainTextEdit>(dialog, "list").setPlainText(samples::kRosterText);
                   find<QLineEdit>(dialog, "pin").setText("2468");
                   accept(dialog);
                 },
                 [](QDialog& dialog) {
                   find<QPlainTextEdit>(dialog, "list").setPlainText(samples::kKeyText);
                   accept(dialog);
                 }});
  }

  /// Both pupils have two attempts at "horse", and Cara has no sheet.
  void markPile() {
    makeTest();
    const classroom::Key key = test().scheme.key;
    const QString pile = scratch.savePdf(
        "pile.pdf",
        {samples::ownSheet(key, "ben oak",
                           {"friend", "horce horse", "water", "because", "garden", "number"}),
         imaging::turned(
             samples::ownSheet(key, "ada larch",
                               {"freind", "horce horse", "", "because", "garden", "number"}),
             2)});
    withDialogs([this] { press(Qt::Key_O, Qt::ControlModifier); }, {choosingFile(pile)});
    ASSERT_TRUE(eventually([&] { return !view().busy() && test().sheets.size() == 2; }));
  }

  std::pair<Verdict, Verdict> verdictsOn(int question) {
    return {test().verdictOf(test().sheets[0], question),
            test().verdictOf(test().sheets[1], question)};
  }
};

TEST_F(Tests, FromWordListToExportedMarks) {
  std::vector<std::unique_ptr<QAbstractItemModelTester>> testers;
  for (const QTableView* table : view().findChildren<QTableView*>())
    testers.push_back(std::make_unique<QAbstractItemModelTester>(
        table->model(), QAbstractItemModelTester::FailureReportingMode::Fatal));
  markPile();
  click(view(), "These names are right");
  EXPECT_EQ(label(view(), "expected"), "2. horse");
  EXPECT_EQ(view().review().grid().group()->sheets.size(), 2U);
  press(Qt::Key_1);
  withDialogs([this] { press(Qt::Key_E, Qt::ControlModifier); },
              {choosingFile(scratch.path("marks.csv"))});
  ASSERT_TRUE(eventually([&] { return !view().busy(); }));
  EXPECT_EQ(
      scratch.read("marks.csv").split('\n').mid(1).join('\n').toStdString(),
      "\"Ada Larch\",\"\",\"marked\",4,6,0,0,1,0,1,1,1\r\n\"Ben "
      "Oak\",\"\",\"marked\",6,6,0,1,1,1,1,1,1\r\n\"Cara Pine\",\"\",\"absent\",,,,,,,,,\r\n");
  press(Qt::Key_F7);
  EXPECT_EQ(find<Chart>(view(), "Most missed").accessibleDescription(),
            "(freind)  friend: 1; water: 1");
}

TEST_F(Tests, ACropLeavesItsGroupUndoWorksAndDecisionsAreSaved) {
  markPile();
  press(Qt::Key_F6);
  press(Qt::Key_2);
  EXPECT_EQ(verdictsOn(1), std::pair(Verdict::kWrong, Verdict::kWrong));
  press(Qt::Key_Z, Qt::ControlModifier);
  press(Qt::Key_0);
  press(Qt::Key_3);
  withDialogs([this] { press(Qt::Key_Space); },
              {[](QDialog& dialog) { EXPECT_TRUE(dialog.windowTitle().contains("pile.pdf")); }});
  restart();
  EXPECT_EQ(verdictsOn(1), std::pair(Verdict::kBlank, Verdict::kReview));
}

TEST_F(Tests, ScansThatComeBeforeTheViewHasLoadedGoToTheLatestTest) {
  makeTest();
  const QString pile = scratch.savePdf(
      "pile.pdf", {samples::ownSheet(test().scheme.key, "ben oak",
                                     {"friend", "horse", "water", "because", "garden", "number"})});
  restart();
  window().tests().addScans({pile});
  EXPECT_TRUE(eventually([&] { return !view().busy() && test().sheets.size() == 1; }));
}

TEST_F(Tests, TypingCorrectsTheReadingButACandidateChangesNoMark) {
  markPile();
  press(Qt::Key_F6);
  view().review().showAnswer(test().sheets[1].id, 0);
  ASSERT_TRUE(eventually([&] { return view().findChild<CandidateButton*>()->isVisible(); }));
  press(Qt::Key_1, Qt::AltModifier);
  const auto answer = [&] { return test().sheets[1].answers.at(0); };
  EXPECT_EQ(std::tuple(answer().decided.meant, answer().written(), verdictsOn(0).second),
            std::tuple("friend", "freind", Verdict::kWrong));
  for (const char letter : std::string("friend\r")) QTest::keyClick(window().focusWidget(), letter);
  EXPECT_EQ(std::pair(answer().written(), verdictsOn(0).second),
            std::pair(std::string("friend"), Verdict::kRight));
}

TEST_F(Tests, MarksCanBeTypedInAndABackupRestoresThem) {
  makeTest();
  click(view(), "Type in marks");
  press(Qt::Key_Right);
  for (const Qt::Key key : {Qt::Key_1, Qt::Key_1, Qt::Key_2, Qt::Key_4, Qt::Key_1, Qt::Key_3})
    press(key);
  const auto mark = [&] {
    return formats::summaryOf(classroom::resultsOf(test(), application().school().roster()).at(0));
  };
  EXPECT_EQ(mark(), "3 / 5");

  press(Qt::Key_5, Qt::ControlModifier);
  window().classes().backUp(scratch.path("all.penmark"));
  ASSERT_TRUE(eventually([&] { return !window().classes().busy(); }));
  withDialogs([this] { window().classes().findChild<QAction*>("Delete pupil")->trigger(); },
              {[](QDialog& dialog) {
                for (QPushButton* button : dialog.findChildren<QPushButton*>()) {
                  if (button->text() == "Delete") button->click();
                }
              }});
  EXPECT_EQ(application().school().roster().size(), 2U);
  window().classes().restore(scratch.path("all.penmark"));
  ASSERT_TRUE(eventually([&] { return application().school().roster().size() == 3; }));
  EXPECT_EQ(mark(), "3 / 5");
}

TEST_F(Tests, AWorksheetsBoxesCanBeDeletedAndDrawn) {
  FieldsDialog dialog({classroom::findFields(samples::engine(), samples::worksheet())}, &window());
  dialog.show();
  const std::vector<cv::Rect2f> found = dialog.form()[0].fields.answers;
  dialog.editor().select(reading::Place{1, 0});
  dialog.findChild<QAction*>("Delete box")->trigger();
  EXPECT_EQ(dialog.form()[0].fields.answers, std::vector(found.begin() + 1, found.end()));
  drag(dialog.findChild<PageView*>()->viewport(), {{20, 20}, {150, 50}}, Qt::ShiftModifier);
  EXPECT_EQ(dialog.form()[0].fields.answers.size(), found.size());
}

}  // namespace
}  // namespace penmark::ui
