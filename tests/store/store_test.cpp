#include "store/store.h"

#include <QFile>

#include <gmock/gmock.h>

#include "formats/files.h"
#include "store/pin.h"
#include "tests/support/fixtures.h"

namespace penmark::store {
namespace {

class StoreTest : public testing::Test {
 protected:
  samples::Scratch scratch;
  QString path = scratch.path("work/penmark.sqlite");
};

TEST_F(StoreTest, EverythingComesBack) {
  reading::Page page = samples::pageOf({{"Robert'); DROP TABLE words;--", "b"}, {"", "d"}});
  page.quarterTurns = 3;
  page.removed = {{1.5F, 2, 3, 4}};
  page.at({0, 0}).candidates = {{"naïve", 0.123F}};
  page.at({0, 1}).corrected = "";
  page.at({1, 0}).placedByHand = true;
  page.at({1, 1}).kind = reading::Kind::kPrinted;
  {
    Store store(path);
    store.savePage(store.addPage("a.pdf", 2, samples::pageOf({{"old"}}), {"small", "large"}).id,
                   page);
    store.saveCanvas(kCanvas, samples::penText("a longer text"));
    store.saveCanvas(kCanvas, samples::penText("a fish"));
    store.setSetting("theme", 2);
  }
  const Store store(path);
  const PageSummary summary = store.pages().at(0);
  EXPECT_EQ(std::tuple(summary.file, summary.number, summary.doubtfulWords),
            std::tuple("a.pdf", 2, 2));
  EXPECT_EQ(store.page(summary.id), page);
  EXPECT_EQ(store.picture(summary.id), "large");
  EXPECT_EQ(store.canvas(kCanvas), samples::penText("a fish"));
  EXPECT_EQ(store.setting("theme"), 2);
}

TEST_F(StoreTest, IsItsOwnersAloneAndForgetsRemovedPages) {
  {
    Store store(path);
    store.removePages({store
                           .addPage("a", 1, samples::pageOf({{"secret"}}),
                                    {"x", QByteArray("secret").repeated(5000)})
                           .id});
    EXPECT_TRUE(store.pages().empty());
  }
  EXPECT_FALSE(scratch.read("work/penmark.sqlite").contains("secret"));
  EXPECT_FALSE(QFile::permissions(path) & (QFile::ReadGroup | QFile::ReadOther));
}

TEST_F(StoreTest, AFailedSaveChangesNothing) {
  Store store(path);
  const PageId id = store.addPage("a", 1, samples::pageOf({{"kept"}}), {"x", "y"}).id;
  reading::Page broken = samples::pageOf({{"new", "newer"}});
  broken.at({0, 1}).confidence = NAN;
  EXPECT_NE(samples::failureOf([&] { store.savePage(id, broken); }), "");
  EXPECT_EQ(store.page(id).text(), "kept\n");
}

TEST_F(StoreTest, ANewerOrDamagedStoreIsRefusedUntouched) {
  Database(path).run("PRAGMA user_version = 99");
  EXPECT_THAT(samples::failureOf([&] { const Store store(path); }),
              testing::HasSubstr("newer Penmark"));
  const QByteArray junk(5000, 'x');
  scratch.write("work/penmark.sqlite", junk);
  EXPECT_THAT(samples::failureOf([&] { const Store store(path); }),
              testing::HasSubstr("not a database"));
  EXPECT_EQ(scratch.read("work/penmark.sqlite"), junk);
}

TEST_F(StoreTest, AVersion1StoreOpensWhole) {
  {
    const Database old(path);
    for (const QByteArray& statement :
         formats::readFile(PENMARK_SOURCE_DIR "/tests/store/version1.sql", 1)
             .trimmed()
             .chopped(1)
             .split(';'))
      old.run(statement);
  }
  Store store(path);
  EXPECT_EQ(store.pages().at(0).file, "story.png");
  EXPECT_EQ(store.page(1).text(), "friend\n");
  EXPECT_EQ(store.page(1).at({}).written, "freind");
  EXPECT_EQ(store.picture(1), "large");
  EXPECT_EQ(store.canvas(kCanvas), (ink::Ink{{{1, 2, 0.5F}}}));
  EXPECT_EQ(store.setting("theme"), 2);
  store.canvasOf(store.classes().roster(store.classes().add("a", {{0, "Ada"}})).at(0).id);
  EXPECT_EQ(store.pages().size(), 1U);
}

TEST_F(StoreTest, AttemptsComeBackWithTheirLettersAndInk) {
  const Store store(path);
  const Id pupil = store.classes().roster(store.classes().add("a", {{0, "Ada"}})).at(0).id;
  classroom::Round::Plan plan{
      0, "Week 1", classroom::Prompt::kClue, {{"a|b", {"a", "b"}, "clue", "sentence"}}};
  store.practice().addRound(pupil, plan);
  classroom::Attempt attempt{0,
                             plan.id,
                             "2027-01-04T09:00:00",
                             7,
                             "a|b",
                             classroom::Input::kMouse,
                             classroom::Verdict::kWrong,
                             "c",
                             {{'a', 'c', classroom::Fate::kWrong, {1, 2, 3, 4}, 17}},
                             samples::penText("it")};
  store.practice().addAttempt(pupil, attempt);
  const classroom::Attempt loaded = store.practice().attempts(pupil).at(0);
  EXPECT_EQ(std::tie(loaded.time, loaded.day, loaded.word, loaded.input, loaded.verdict),
            std::tie(attempt.time, attempt.day, attempt.word, attempt.input, attempt.verdict));
  EXPECT_EQ(
      std::tuple(loaded.letters.at(0).written, loaded.letters[0].score, loaded.letters[0].box),
      std::tuple('c', 17, cv::Rect2f(1, 2, 3, 4)));
  EXPECT_EQ(store.practice().inkOf(attempt.id), attempt.ink);
  EXPECT_EQ(store.practice().wordsMet(pupil), plan.words);
}

TEST_F(StoreTest, ThePinIsCheckedAndNotKept) {
  Store store(path);
  EXPECT_NE(samples::failureOf([&] { setPin(store, "12a"); }), "");
  setPin(store, "80417356");
  EXPECT_TRUE(isPin(store, "80417356"));
  EXPECT_FALSE(isPin(store, ""));
  EXPECT_FALSE(store.setting("pin").toByteArray().contains("80417356"));
}

TEST_F(StoreTest, AFullDiskIsNamedAndLosesNothing) {
  const Database database(path);
  database.run("CREATE TABLE notes (text)");
  database.insertRow("notes", {"kept"});
  database.run("PRAGMA max_page_count = 4");
  EXPECT_THAT(
      samples::failureOf([&] {
        database.transaction([&] { database.insertRow("notes", {QByteArray(1 << 20, 'x')}); });
      }),
      testing::HasSubstr("The disk is full"));
  EXPECT_EQ(database.value("SELECT group_concat(text) FROM notes"), "kept");
}

}  // namespace
}  // namespace penmark::store
