#include "store/store.h"

#include <QFile>

#include <gmock/gmock.h>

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
    store.saveCanvas(samples::penText("a longer text"));
    store.saveCanvas(samples::penText("a fish"));
    store.setSetting("theme", 2);
  }
  const Store store(path);
  const PageSummary summary = store.pages().at(0);
  EXPECT_EQ(std::tuple(summary.file, summary.number, summary.doubtfulWords),
            std::tuple("a.pdf", 2, 2));
  EXPECT_EQ(store.page(summary.id), page);
  EXPECT_EQ(store.picture(summary.id), "large");
  EXPECT_EQ(store.canvas(), samples::penText("a fish"));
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

}  // namespace
}  // namespace penmark::store
