#include "jobs/read_files.h"

#include <QDir>
#include <QProcess>
#include <QtEndian>

#include <gmock/gmock.h>

#include "formats/images.h"
#include "formats/inkml.h"
#include "tests/support/fixtures.h"

namespace penmark::jobs {
namespace {

using formats::PageResult;
using testing::HasSubstr;

class ReadFiles : public testing::Test {
 protected:
  static std::vector<PageResult> read(const QStringList& paths) {
    std::vector<PageResult> results;
    readFiles(samples::engine(), paths, {},
              [&](PageResult result, Progress) { results.push_back(std::move(result)); });
    return results;
  }

  static void expectStory(const QString& path, size_t pages = 1) {
    const std::vector<PageResult> results = read({path});
    EXPECT_EQ(results.size(), pages) << path.toStdString();
    for (const PageResult& result : results) {
      EXPECT_EQ(samples::inSmallLetters(result.page.text()), samples::kStory)
          << result.failure().toStdString();
    }
  }

  static std::string errorOf(const QString& path) { return read({path}).at(0).error.toStdString(); }

  /// Runs a program in the scratch folder, and returns the path of its last argument.
  QString make(const QString& command) const {
    const QStringList words = command.split(' ');
    QProcess process;
    process.setWorkingDirectory(scratch.path());
    process.start(words[0], words.mid(1));
    EXPECT_TRUE(process.waitForFinished() && process.exitCode() == 0) << command.toStdString();
    return scratch.path(words.back().section(':', -1));
  }

  samples::Scratch scratch;
  QImage story = samples::toImage(samples::storyPage());
  QString png = scratch.save("story.png", story);
};

TEST_F(ReadFiles, EveryKindOfImageGivesTheSameText) {
  for (const char* options :
       {"a.jpg", "a.webp", "a.bmp", "a.gif", "-colorspace CMYK cmyk.jpg",
        "-interlace JPEG progressive.jpg", "-define png:bit-depth=16 deep.png",
        "PNG48:deep-colour.png", "PNG8:palette.png",
        "-negate -background black -alpha shape clear.png",
        "-negate -background white -alpha shape chalk.png"}) {
    expectStory(make(QString("convert story.png ") + options));
  }
  expectStory(make("heif-enc -q 70 story.png -o a.heic"));
  expectStory(scratch.save("Zoë's 字 #1 %20.txt", story, "png"));
}

TEST_F(ReadFiles, ExifRotationIsApplied) {
  QByteArray bytes = scratch.read(scratch.save("sideways.jpg", formats::turned(story, 3)));
  bytes.insert(2, QByteArray::fromHex("ffe10022457869660000"
                                      "4d4d002a00000008"
                                      "0001"
                                      "011200030000000100060000"
                                      "00000000"));
  const PageResult result = read({scratch.write("exif.jpg", bytes)}).at(0);
  EXPECT_EQ(result.page.size, cv::Size2f(1000, 700));
  EXPECT_EQ(result.page.quarterTurns, 0);
}

TEST_F(ReadFiles, EveryPageOfATiffOrPdfIsRead) {
  expectStory(make("convert story.png story.png -compress LZW two.tif"), 2);
  expectStory(make("convert story.png story.png -threshold 60% -compress Group4 fax.tif"), 2);
  expectStory(
      make("convert story.png -resize 100%x50% -threshold 60% -density 204x102 -compress Fax "
           "coarse-fax.tif"));
  expectStory(scratch.savePdf("ten.pdf", std::vector(10, samples::storyPage())), 10);
  scratch.savePdf("sideways.pdf", {imaging::turned(samples::storyPage(), 3)});
  const PageResult rotated = read({make("qpdf sideways.pdf --rotate=90 rotated.pdf")}).at(0);
  EXPECT_EQ(rotated.page.size, cv::Size2f(1000, 700));
  EXPECT_EQ(samples::inSmallLetters(rotated.page.text()), samples::kStory);
}

TEST_F(ReadFiles, BadFilesAreRefusedWithTheirCause) {
  EXPECT_THAT(errorOf(scratch.path("none.png")), HasSubstr("no such file"));
  EXPECT_THAT(errorOf(scratch.write("empty.png", "")), HasSubstr("empty"));
  EXPECT_THAT(errorOf(scratch.write("notes.png", "just some words")), HasSubstr("not an image"));
  scratch.savePdf("a.pdf", {samples::storyPage()});
  EXPECT_THAT(errorOf(make("qpdf --encrypt user owner 256 -- a.pdf locked.pdf")),
              HasSubstr("encrypted"));
  make("heif-enc story.png -o a.heic");
  for (const QString name :
       {"a.png", "a.jpg", "a.bmp", "a.webp", "a.tif", "a.gif", "a.pdf", "a.heic"}) {
    if (!QFile::exists(scratch.path(name))) make("convert story.png " + name);
    const QByteArray whole = scratch.read(name);
    EXPECT_THAT(errorOf(scratch.write("half-" + name, whole.left(whole.size() / 2))),
                HasSubstr("cut short"))
        << name.toStdString();
  }
}

TEST_F(ReadFiles, TheLostPagesOfATiffAreReported) {
  const QByteArray whole =
      scratch.read(make("convert story.png story.png story.png -compress LZW three.tif"));
  const auto results = read({scratch.write("cut.tif", whole.left(whole.size() / 2))});
  ASSERT_EQ(results.size(), 2U);
  EXPECT_EQ(results[0].page.lines.size(), 3U);
  EXPECT_THAT(results[1].error.toStdString(), HasSubstr("cut short"));
}

TEST_F(ReadFiles, AHugePageIsRefusedFromItsHeaderAndTheRestAreRead) {
  QByteArray jpeg = scratch.read(scratch.save("a.jpg", story));
  qToBigEndian<quint32>(0x4E204E20, jpeg.data() + jpeg.indexOf("\xFF\xC0") + 5);
  EXPECT_THAT(errorOf(scratch.write("huge.jpg", jpeg)), HasSubstr("20000 × 20000"));

  const auto results = read({scratch.savePdf(
      "a.pdf", {samples::storyPage(), samples::paper({33000, 20}), samples::storyPage()})});
  ASSERT_EQ(results.size(), 3U);
  EXPECT_THAT(results[1].failure().toStdString(), HasSubstr("page 2: The page is"));
  EXPECT_EQ(results[2].page.lines.size(), 3U);
}

TEST_F(ReadFiles, AFolderIsReadInNaturalOrder) {
  QDir(scratch.path()).mkpath("class/empty");
  for (const char* name : {"p10.JPG", "p2", "P1.png"})
    scratch.save(QString("class/") + name, story, "png");
  scratch.write("class/notes.txt", "not a scan");
  scratch.write("class/p3.inkml", formats::toInkMl(samples::penText("cat")));
  QStringList names;
  for (const PageResult& result : read({scratch.path("class")}))
    names += QFileInfo(result.file).fileName() + result.error;
  EXPECT_EQ(names, (QStringList{"P1.png", "p2", "p3.inkml", "p10.JPG"}));
  EXPECT_THAT(errorOf(scratch.path("class/empty")), HasSubstr("no images"));
}

TEST_F(ReadFiles, StopsWhenAsked) {
  std::stop_source stop;
  int pages = 0;
  readFiles(
      samples::engine(), QStringList(40, png), {},
      [&](const PageResult&, Progress progress) {
        EXPECT_EQ(progress.pagesKnown, 40);
        ++pages;
        stop.request_stop();
      },
      stop.get_token());
  EXPECT_EQ(pages, 1);
}

}  // namespace
}  // namespace penmark::jobs
