#include <QInputDialog>
#include <QTabWidget>

#include <gmock/gmock.h>

#include "formats/roster_file.h"
#include "formats/word_list.h"
#include "store/pin.h"
#include "tests/support/window.h"

namespace penmark::ui {
namespace {

class Practice : public testing::Test, protected samples::Window {
 protected:
  Practice() {
    store::Store& store = workspace().store();
    application().school().show(
        store.classes().add("Year 3", formats::parseRoster("Ada Larch\nBen Oak")));
    store::setPin(store, "2468");
    store.practice().saveList(
        application().school().classId(),
        {0, "Week 1",
         formats::parseKey("word,sentence\nfriend,My friend is here.\nhorse,\ngarden,")});
  }

  PupilWindow& pupils() { return *application().pupilWindow(); }
  std::string asked() { return pupils().round().round().current()->answer; }
  QString message() { return label(pupils(), "message"); }

  void enterPupilMode() {
    press(Qt::Key_4, Qt::ControlModifier);
    press(Qt::Key_F9);
    ASSERT_TRUE(eventually([&] { return application().pupilWindow() != nullptr; }));
    activate();
  }

  void pickName(int row) {
    const auto& names = find<QListWidget>(pupils(), "names");
    QTest::mouseClick(names.viewport(), Qt::LeftButton, {},
                      names.visualItemRect(names.item(row)).center());
    ASSERT_TRUE(eventually([&] { return pupils().findChild<HomePage*>()->isVisible(); }));
  }

  void givePin(const QString& pin, size_t dialogs) {
    std::vector<DialogStep> steps(dialogs, [](QDialog&) {});
    steps[0] = [&](QDialog& dialog) {
      dynamic_cast<QInputDialog&>(dialog).setTextValue(pin);
      dialog.accept();
    };
    withDialogs([this] { click(pupils(), "Teacher"); }, steps);
  }

  void answer(const ink::Ink& strokes) {
    for (const ink::Stroke& stroke : strokes) drag(&pupils().round().box(), stroke);
    bool answered = false;
    const QObject listener;
    QObject::connect(&pupils().round(), &RoundPage::answered, &listener, [&] { answered = true; });
    click(pupils(), "Go");
    ASSERT_TRUE(eventually([&] { return answered; }));
  }
  void write(const std::string& text) { answer(samples::penText(text, {200, 260}, 60)); }
};

TEST_F(Practice, AWholeRoundByHandThenTheTeacherReplaysIt) {
  enterPupilMode();
  pickName(0);
  click(pupils(), "Look, cover, write");
  bool slipped = false;
  for (int turn = 0; turn < 4; ++turn) {
    const std::string word = asked();
    EXPECT_EQ(label(pupils(), "prompt").toStdString(), word);
    press(Qt::Key_Return);
    EXPECT_FALSE(label(pupils(), "prompt").contains(word.c_str()));
    const bool slip = word == "friend" && !std::exchange(slipped, true);
    write(slip ? "freind" : word);
    EXPECT_EQ(message().contains("Right"), !slip) << word;
    EXPECT_EQ(
        find<QWidget>(pupils(), "spelling").accessibleDescription() == "f, r, i swap, e swap, n, d",
        slip);
    press(Qt::Key_Return);
  }
  EXPECT_EQ(label(pupils(), "score"), "2 of 3 right first time");
  EXPECT_TRUE(find<Chart>(pupils(), "Right first time").accessibleDescription().endsWith("67%"));

  givePin("2468", 1);
  ASSERT_TRUE(eventually([&] { return application().mainWindow() != nullptr; }));
  activate();
  AttemptsPage& work = window().practice().attempts();
  window().practice().findChild<QTabWidget*>()->setCurrentWidget(&work);
  ASSERT_TRUE(
      eventually([&] { return find<QTableView>(work, "Attempts").model()->rowCount() == 4; }));
  const ink::Ink whole = work.replay().inkShown();
  click(work, "Replay");
  EXPECT_LT(work.replay().inkShown().size(), whole.size());
  EXPECT_TRUE(eventually([&] { return work.replay().inkShown() == whole; }));
  EXPECT_FALSE(work.findChild<QWidget*>("details")->isVisible());
  find<QCheckBox>(work, "detailed").click();
  EXPECT_TRUE(label(work, "counts").contains("segments"));
}

TEST_F(Practice, UnreadInkIsAskedAgainThenTypedAndIsNoMiss) {
  enterPupilMode();
  pickName(0);
  click(pupils(), "Listen and write");
  const std::string word = asked();
  for (int tries = 0; tries < 2; ++tries) {
    EXPECT_FALSE(pupils().findChild<QLineEdit*>("typed")->isVisible());
    answer({{{200, 200}}});
    EXPECT_FALSE(pupils().findChild<QWidget*>("spelling")->isVisible());
  }
  QTest::keyClicks(&find<QLineEdit>(pupils(), "typed"), word.c_str());
  press(Qt::Key_Return);
  EXPECT_TRUE(message().contains("Right"));
  for (const auto& outcome : pupils().round().round().outcomes()) EXPECT_EQ(outcome.misses, 0);
}

TEST_F(Practice, DictationSaysWordSentenceWordAndCanBeSlowOrImpossible) {
  enterPupilMode();
  pickName(0);
  click(pupils(), "Listen and write");
  while (asked() != "friend") {
    click(pupils(), "I don't know");
    press(Qt::Key_Return);
  }
  const QString said = "friend. My friend is here. friend. ";
  EXPECT_EQ(voice.said.back(), std::pair(said, false));
  pupils().findChild<QCheckBox*>()->click();
  voice.said.clear();
  click(pupils(), "Hear it again");
  EXPECT_THAT(voice.said, testing::ElementsAre(std::pair(said, true)));

  voice.trouble = "This computer has no voice.";
  restart();
  pickName(1);
  EXPECT_TRUE(label(pupils(), "trouble").startsWith(voice.trouble));
  EXPECT_FALSE(find<QPushButton>(pupils(), "Listen and write").isEnabled());
  click(pupils(), "Work it out from a clue");
  EXPECT_EQ(label(pupils(), "prompt").toStdString(),
            asked() == "friend" ? "My _____ is here." : asked());
}

TEST_F(Practice, ARestartKeepsTheLockAndTheRound) {
  enterPupilMode();
  pickName(0);
  click(pupils(), "Listen and write");
  write(asked());
  const std::string next = asked();
  restart();
  ASSERT_EQ(application().mainWindow(), nullptr);
  givePin("1111", 2);
  QTest::qWait(20);
  ASSERT_EQ(application().mainWindow(), nullptr);
  pickName(0);
  click(pupils(), "Carry on");
  EXPECT_EQ(asked(), next);
}

TEST_F(Practice, FreeWritingThatCannotBeSavedIsNotLeftUnasked) {
  enterPupilMode();
  pickName(0);
  click(pupils(), "Just write");
  const store::Database disk(workspace().storePath());
  disk.run(
      "CREATE TRIGGER no_room BEFORE INSERT ON strokes BEGIN SELECT RAISE(ABORT, 'full'); END");
  const ink::Ink word = samples::penText("cat", {50, 105});
  for (const ink::Stroke& stroke : word) drag(&pupils().freeWriting()->canvas(), stroke);
  ASSERT_TRUE(eventually([&] { return pupils().freeWriting()->unsaved(); }));
  const auto stay = [](QDialog& dialog) {
    const QList<QPushButton*> buttons = dialog.findChildren<QPushButton*>();
    EXPECT_NE(buttons.at(0)->grab().toImage().pixel(12, 6),
              buttons.at(1)->grab().toImage().pixel(12, 6));
    dialog.reject();
  };
  withDialogs([&] { EXPECT_FALSE(pupils().close()); }, {stay});
  withDialogs([&] { click(pupils(), "Back"); }, {stay});

  disk.run("DROP TRIGGER no_room");
  ASSERT_TRUE(eventually([&] { return !pupils().freeWriting()->unsaved(); }));
  click(pupils(), "Back");
  ASSERT_TRUE(eventually([&] { return pupils().freeWriting() == nullptr; }));
  click(pupils(), "Just write");
  EXPECT_EQ(pupils().freeWriting()->canvas().strokes().size(), word.size());
}

TEST_F(Practice, AChosenWordThatTheDiskRefusesJoinsTheLibraryLater) {
  enterPupilMode();
  pickName(0);
  click(pupils(), "Just write");
  const store::Database disk(workspace().storePath());
  disk.run(
      "CREATE TRIGGER no_room BEFORE INSERT ON own_words BEGIN SELECT RAISE(ABORT, 'full'); END");
  WriteView& view = *pupils().freeWriting();
  for (const ink::Stroke& stroke : samples::penText("frend")) drag(&view.canvas(), stroke);
  ASSERT_TRUE(eventually(
      [&] { return view.editor().word() != nullptr && view.editor().word()->written == "frend"; }));
  const std::string second = view.editor().word()->candidates.at(1).word;
  press(Qt::Key_2);
  ASSERT_TRUE(eventually([&] { return view.unsaved(); }));

  disk.run("DROP TRIGGER no_room");
  EXPECT_TRUE(eventually([&] {
    return disk.run("SELECT 1 FROM own_words WHERE word = ?", {QString::fromStdString(second)})
        .next();
  }));
}

TEST_F(Practice, FreeWritingIsThePupilsOwnAndLearnsTheirHand) {
  enterPupilMode();
  pickName(0);
  click(pupils(), "Just write");
  EXPECT_EQ(pupils().findChild<QAction*>("Open ink"), nullptr);
  const auto candidates = [&](float baseline) {
    WriteView& view = *pupils().freeWriting();
    const size_t lines = view.editor().page().lines.size();
    for (const ink::Stroke& stroke : samples::penText("frend", {50, baseline}))
      drag(&view.canvas(), stroke);
    EXPECT_TRUE(eventually([&] {
      return view.editor().page().lines.size() > lines && view.editor().word() != nullptr &&
             view.editor().word()->written == "frend";
    }));
    return view.editor().word()->candidates;
  };
  const std::string second = candidates(105).at(1).word;
  press(Qt::Key_2);
  click(pupils(), "Back");
  ASSERT_TRUE(eventually([&] { return pupils().freeWriting() == nullptr; }));
  click(pupils(), "Just write");
  EXPECT_EQ(candidates(255).at(0).word, second);
  EXPECT_TRUE(workspace().store().canvas(store::kCanvas).empty());
}

}  // namespace
}  // namespace penmark::ui
