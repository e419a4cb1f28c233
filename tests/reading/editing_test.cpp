#include "reading/editing.h"

#include "reading/typed_text.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace penmark::reading {
namespace {

Page note() {
  return samples::pageOf({{"my", "best", "freind,"}, {"has", "a", "dog"}});
}

TEST(Editing, ACandidateKeepsPunctuationAndWhatWasWritten) {
  Word word{.box = {}, .written = "\"freind,", .candidates = {{"friend", 1}}};
  takeCandidate(word, 0);
  EXPECT_EQ(word.text(), "\"friend,");
  EXPECT_EQ(word.written, "\"freind,");
}

TEST(Editing, NewBoxesTakeTheirPlaceInReadingOrder) {
  Page page = note();
  EXPECT_EQ(drawBox(page, {132, 150, 15, 30}), (Place{1, 1}));
  EXPECT_EQ(drawBox(page, {50, 100, 80, 30}), (Place{1, 0}));
  EXPECT_EQ(page.lines.size(), 3U);
}

TEST(Editing, SplitAndMergeUndoEachOtherAnyWayUp) {
  for (int turns = 0; turns < 4; ++turns) {
    Page page = note();
    page.quarterTurns = turns;
    page.at({0, 1}).corrected = "be st";
    splitBox(page, {0, 1}, 0.5F);
    EXPECT_EQ(page.at({0, 2}).text(), "st");
    EXPECT_EQ(page.upright(page.at({0, 1}).box).br().x, page.upright(page.at({0, 2}).box).x);
    mergeWithNext(page, {0, 1});
    EXPECT_EQ(page.at({0, 1}).box, note().at({0, 1}).box);
    EXPECT_EQ(page.text(), note().text());
  }
}

TEST(Editing, ReadingAgainKeepsAllThatAPersonDid) {
  Page edited = note();
  edited.at({0, 2}).corrected = "friend";
  removeBox(edited, {1, 1});
  edited.at(drawBox(edited, {400, 150, 80, 30})).written = "too";
  const Page fresh = samples::pageOf({{"My", "Best", "fiend"}, {"Has", "A", "Dog"}});
  EXPECT_EQ(withPersonsWork(fresh, edited).text(), "My Best friend\nHas Dog too\n");
}

TEST(Editing, ACanvasCorrectionLapsesWhenItsInkChanges) {
  Page before = note();
  before.at({0, 0}).corrected = "our";
  before.at({1, 2}).corrected = "cat";
  Page fresh = note();
  fresh.at({1, 2}).box.width += 30;
  EXPECT_EQ(withCorrectionsOfSameInk(fresh, before).text(), "our best freind,\nhas a dog\n");
}

TEST(TypedText, OnlyTheEditedWordIsCorrected) {
  Page page = note();
  applyTypedText(page, "my best friend,\nhas a dog");
  for (const Place place : page.places())
    EXPECT_EQ(page.at(place).corrected.has_value(), (place == Place{0, 2}));
}

TEST(TypedText, AWordThatIsDeletedAndRetypedKeepsItsBox) {
  Page page = note();
  applyTypedText(page, "my best freind,\n a dog");
  applyTypedText(page, "my best freind,\nhad a dog");
  EXPECT_EQ(page.at({1, 0}).text(), "had");
}

TEST(TypedText, NothingTypedIsEverLostOrReordered) {
  samples::expectProperty([] {
    Page page = note();
    std::string text = page.text();
    for (int edit = 0; edit < 6; ++edit) {
      text.replace(samples::anyInt(0, static_cast<int>(text.size()) + 1), samples::anyInt(0, 6),
                   samples::anyText("ab  \n", 0, 5));
      applyTypedText(page, text);
      RC_ASSERT(QByteArray::fromStdString(page.text()).simplified().toStdString() ==
                QByteArray::fromStdString(text).simplified().toStdString());
    }
  });
}

}  // namespace
}  // namespace penmark::reading
