#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPdfDocument>
#include <QPdfSelection>
#include <QProcess>
#include <QThread>

#include <gmock/gmock.h>

#include "formats/inkml.h"
#include "store/store.h"
#include "tests/support/fixtures.h"
#include "tests/support/sheets.h"

namespace penmark::cli {
namespace {

using testing::HasSubstr;

class Cli : public testing::Test {
 protected:
  void SetUp() override {
    scratch.save("story.png", samples::toImage(samples::storyPage()));
    scratch.write("word.inkml", formats::toInkMl(samples::penText("freind")));
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
      environment.remove(name);
    environment.insert("XDG_DATA_HOME", scratch.path("home"));
  }

  void start(const QString& arguments) {
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(scratch.path());
    process.start(QCoreApplication::applicationDirPath() + "/penmark",
                  arguments.split(' ', Qt::SkipEmptyParts));
  }

  int run(const QString& arguments) {
    start(arguments);
    EXPECT_TRUE(process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit);
    out = process.readAllStandardOutput().toStdString();
    err = process.readAllStandardError().toStdString();
    return process.exitCode();
  }

  samples::Scratch scratch;
  QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
  QProcess process;
  std::string out, err;
};

TEST_F(Cli, ReadsWithoutADisplayOrAStore) {
  EXPECT_EQ(run("read story.png word.inkml"), 0);
  EXPECT_EQ(samples::inSmallLetters(out), samples::kStory + std::string("\nfreind\n"));
  EXPECT_EQ(err, "");
  EXPECT_FALSE(QFile::exists(scratch.path("home")));
}

TEST_F(Cli, JsonReportsEveryInputInOrder) {
  scratch.write("list.txt", "fiend\nfreind");
  EXPECT_EQ(run("read gone.png word.inkml --as word --format json --words list.txt"), 1);
  EXPECT_THAT(err, HasSubstr("gone.png: There is no such file"));
  const QByteArrayList lines = QByteArray::fromStdString(out).split('\n');
  EXPECT_TRUE(QJsonDocument::fromJson(lines.at(0))["error"].isString());
  const QJsonValue word = QJsonDocument::fromJson(lines.at(1))["lines"][0]["words"][0];
  EXPECT_EQ(word["kind"], "handwritten");
  EXPECT_EQ(word["candidates"][0]["word"], "freind");
}

TEST_F(Cli, WordsAndInputsPairOffLineByLine) {
  EXPECT_EQ(run("read --as word gone.png word.inkml"), 1);
  EXPECT_EQ(out, "\nfreind\n");
}

TEST_F(Cli, TheOutputsExtensionChoosesItsFormat) {
  EXPECT_EQ(run("read story.png -o out.pdf"), 0);
  EXPECT_TRUE(scratch.read("out.pdf").startsWith("%PDF"));
  EXPECT_EQ(out, "");
}

TEST_F(Cli, NeverDestroysAnInputOrEarlierResults) {
  const QByteArray story = scratch.read("story.png");
  EXPECT_EQ(run("read . -o story.png"), 2);
  EXPECT_EQ(run("read gone.png -o story.png"), 1);
  EXPECT_EQ(scratch.read("story.png"), story);
  EXPECT_EQ(run("read story.png -o nowhere/out.txt"), 1);
  EXPECT_THAT(err, HasSubstr("nowhere/out.txt: The file cannot be written"));
}

TEST_F(Cli, HelpsAndRefusesWrongCalls) {
  EXPECT_EQ(run("--version"), 0);
  EXPECT_EQ(out, "penmark " PENMARK_VERSION "\n");
  EXPECT_EQ(run("read --help"), 0);
  EXPECT_THAT(out, HasSubstr("--words"));
  for (const char* call :
       {"read", "read story.png --as essay", "--loud", "read story.png --words gone.txt", ""}) {
    EXPECT_EQ(run(call), 2) << call;
    EXPECT_NE(err, "");
  }
}

TEST_F(Cli, PagesSurviveTheWindowBeingKilledDuringAnImport) {
  scratch.savePdf("pile.pdf", std::vector(30, samples::storyPage()));
  const store::Store store(scratch.path("home/penmark/penmark.sqlite"));
  environment.insert("QT_QPA_PLATFORM", "offscreen");
  size_t seen = 0;
  // Twice, because the second start has to get past the first one's lock.
  for (int round = 0; round < 2; ++round) {
    start("pile.pdf");
    for (int wait = 0; wait < 6000 && store.pages().size() < seen + 2; ++wait) QThread::msleep(10);
    process.kill();
    process.waitForFinished();
    EXPECT_GE(store.pages().size(), seen + 2);
    seen = store.pages().size();
  }
  for (const store::PageSummary& page : store.pages()) {
    EXPECT_EQ(samples::inSmallLetters(store.page(page.id).text()), samples::kStory);
    EXPECT_FALSE(QImage::fromData(store.picture(page.id)).isNull());
  }
}

TEST_F(Cli, ChecksOneAnswerOrATableOfThem) {
  EXPECT_EQ(run("check word.inkml friend --format json"), 0);
  const QJsonDocument checked = QJsonDocument::fromJson(out.c_str());
  EXPECT_EQ(checked["verdict"], "wrong");
  EXPECT_EQ(checked["written"], "freind");
  EXPECT_EQ(checked["letters"].toArray().size(), 6);
  EXPECT_EQ(checked["letters"][2]["state"], "swapped");
  scratch.write("pairs.tsv", "note\tExpected\tpath\n\tfreind\tword.inkml\n\tcat\tgone.png\n");
  EXPECT_EQ(run("check --pairs pairs.tsv --reader both"), 1);
  EXPECT_EQ(out, "right\tfreind\tfreind\tword.inkml\nerror\t\tcat\tgone.png\n");
  EXPECT_EQ(run("check word.inkml"), 2);
}

TEST_F(Cli, SheetsShowNamesAndCluesButNoAnswers) {
  scratch.write("key.csv", "word,clue\nfriend,друг\nhorse,A horse has four legs");
  scratch.write("roster.txt", "Ada Larch\n李明");
  EXPECT_EQ(run("sheet key.csv -o sheets.pdf --roster roster.txt --paper letter --boxes"), 0);
  QPdfDocument pdf;
  pdf.load(scratch.path("sheets.pdf"));
  EXPECT_EQ(pdf.pagePointSize(1).toSize(), QSize(612, 792));
  EXPECT_THAT(pdf.getAllText(1).text().toStdString(),
              testing::AllOf(HasSubstr("李明"), HasSubstr("друг"), HasSubstr("legs"),
                             testing::Not(HasSubstr("horse"))));
  scratch.write("key.csv", "uncharacteristically");
  EXPECT_EQ(run("sheet key.csv -o sheets.pdf --boxes"), 1);
  EXPECT_THAT(err, HasSubstr("does not fit"));
}

TEST_F(Cli, MarksAPileAndNamesWhatNeedsAttention) {
  scratch.write("key.txt", samples::kKeyText);
  scratch.write("roster.txt", samples::kRosterText);
  scratch.save("blank.png", samples::toImage(samples::worksheet()));
  scratch.savePdf("pile.pdf", {samples::worksheet("ben oak", {"freind", "horse"})});
  EXPECT_EQ(run("mark pile.pdf gone.png --key key.txt --roster roster.txt --blank blank.png "
                "--format json"),
            1);
  const QByteArrayList lines = QByteArray::fromStdString(out).split('\n');
  const QJsonDocument sheet = QJsonDocument::fromJson(lines.at(0));
  EXPECT_EQ(sheet["pupil"], "Ben Oak");
  EXPECT_EQ(sheet["answers"][0]["verdict"], "wrong");
  EXPECT_NEAR(sheet["answers"][0]["box"][0].toInt(), 560, 6);
  EXPECT_EQ(sheet["answers"][2]["verdict"], "blank");
  EXPECT_TRUE(sheet["answers"][2]["box"].isNull());
  EXPECT_TRUE(QJsonDocument::fromJson(lines.at(1))["error"].isString());
  EXPECT_THAT(err, HasSubstr("Ada Larch has no sheet"));
  EXPECT_FALSE(QFile::exists(scratch.path("home")));
}

}  // namespace
}  // namespace penmark::cli
