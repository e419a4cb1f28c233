#include <QAbstractButton>
#include <QAbstractItemModelTester>
#include <QClipboard>
#include <QMimeData>
#include <QPlainTextEdit>

#include <gmock/gmock.h>

#include "formats/images.h"
#include "tests/support/window.h"
#include "ui/inspector.h"

namespace penmark::ui {
namespace {

class Scans : public testing::Test, protected samples::Window {
 protected:
  ScansView& view() { return window().scans(); }
  ScanLibrary& library() { return view().library(); }
  const reading::Page& page() { return library().editor().page(); }
  std::string firstLine() {
    return page().lines.empty() ? "" : samples::inSmallLetters(page().lines[0].text());
  }
  testing::AssertionResult firstLineReads(const std::string& expected) {
    return eventually([&] { return firstLine() == expected; })
               ? testing::AssertionSuccess()
               : testing::AssertionFailure() << firstLine();
  }
  void waitForTasks() {
    ASSERT_TRUE(
        eventually([&] { return !view().tasks().busy() && !library().picture().isNull(); }));
  }

  void openStory(int quarterTurns = 0) {
    window().openFiles({scratch.save(
        "story.png", samples::toImage(imaging::turned(samples::storyPage(), quarterTurns)))});
    waitForTasks();
  }

  QRectF boxOf(reading::Place place) { return formats::toQt(page().upright(page().at(place).box)); }

  void dragOnPage(QPointF from, QPointF to, Qt::KeyboardModifiers modifiers = {}) {
    ink::Stroke path;
    for (const QPointF& point : {from, to}) {
      const QPoint shown = view().pageView().mapFromScene(point);
      path.push_back({static_cast<float>(shown.x()), static_cast<float>(shown.y())});
    }
    drag(view().pageView().viewport(), path, modifiers);
  }
  void clickWord(reading::Place place) { dragOnPage(boxOf(place).center(), boxOf(place).center()); }
  void type(const char* letters) {
    for (const char letter : std::string_view(letters))
      QTest::keyClick(window().focusWidget(), letter);
  }
};

TEST_F(Scans, TypingOverAWordCorrectsItAndOutlastsRereadingAndARestart) {
  openStory();
  clickWord({0, 2});
  EXPECT_EQ(label(view(), "written"), "dog");
  EXPECT_FALSE(view().findChild<QLabel*>("crop")->pixmap().isNull());
  type("big cat");
  EXPECT_EQ(firstLine(), "the little big cat ran home");
  press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(firstLine(), "the little dog ran home");
  press(Qt::Key_Y, Qt::ControlModifier);
  press(Qt::Key_F5);
  waitForTasks();
  restart();
  EXPECT_EQ(firstLine(), "the little big cat ran home");
  EXPECT_EQ(page().at({0, 2}).written, "dog");
  waitForTasks();
}

TEST_F(Scans, WorkThatCannotBeSavedWaitsUntilItCanBe) {
  openStory();
  const store::Database disk(workspace().storePath());
  for (const QString table : {"words", "strokes"})
    disk.run(
        QString(
            "CREATE TRIGGER no_%1 BEFORE INSERT ON %1 BEGIN SELECT RAISE(ABORT, 'no room'); END")
            .arg(table));
  clickWord({0, 2});
  type("cat");
  library().open(-1);
  library().open(0);
  EXPECT_EQ(firstLine(), "the little cat ran home");
  window().showView(MainWindow::kWrite);
  draw(samples::penText("cat", {50, 105}));
  ASSERT_TRUE(eventually([&] { return window().write().unsaved(); }));
  withDialogs([&] { EXPECT_FALSE(window().close()); }, {[](QDialog& dialog) { dialog.reject(); }});

  disk.run("DROP TRIGGER no_words");
  disk.run("DROP TRIGGER no_strokes");
  const size_t strokes = canvas().strokes().size();
  EXPECT_TRUE(eventually([&] {
    return !view().unsaved() && workspace().store().canvas(store::kCanvas).size() == strokes;
  }));
  EXPECT_THAT(workspace().store().page(library().model().pages()[0].id).text(),
              testing::HasSubstr("cat ran"));
}

TEST_F(Scans, BoxesAreMergedSplitDeletedDrawnAndMovedOnATurnedPage) {
  openStory(1);
  const QRectF dog = boxOf({0, 2});
  const QRectF ran = boxOf({0, 3});
  clickWord({0, 2});
  press(Qt::Key_M, Qt::ControlModifier);
  EXPECT_TRUE(firstLineReads("the little dogran home"));
  const QPointF between((dog.right() + ran.left()) / 2, ran.center().y());
  dragOnPage(between, between);
  press(Qt::Key_T, Qt::ControlModifier);
  EXPECT_TRUE(firstLineReads("the little dog ran home"));
  press(Qt::Key_Delete);
  EXPECT_EQ(firstLine(), "the little ran home");
  dragOnPage(dog.topLeft() - QPointF(3, 3), dog.bottomRight() + QPointF(3, 3), Qt::ShiftModifier);
  EXPECT_TRUE(firstLineReads("the little dog ran home"));
  dragOnPage(dog.center(), dog.center() + QPointF(0, 350));
  EXPECT_TRUE(eventually([&] { return page().lines.back().text() == "?"; }));
  for (int step = 0; step < 5; ++step) press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(boxOf({0, 2}), dog);
  EXPECT_EQ(firstLine(), "the little dog ran home");
}

TEST_F(Scans, OneKeyVisitsTheDoubtfulWordsOfEveryPage) {
  reading::Page stored = samples::pageOf({{"sure", "unsure"}});
  stored.at({}).confidence = 1;
  for (const char* name : {"a", "b"}) workspace().store().addPage(name, 1, stored, {"x", "y"});
  restart();
  press(Qt::Key_2, Qt::ControlModifier);
  press(Qt::Key_F3);
  EXPECT_EQ(label(view(), "written"), "unsure");
  press(Qt::Key_Return);
  EXPECT_EQ(library().model().pages()[1].doubtfulWords, 0);
  EXPECT_TRUE(library().editor().word()->doubtful());
  press(Qt::Key_Return);
  EXPECT_EQ(workspace().store().pages()[0].doubtfulWords, 0);
}

TEST_F(Scans, DroppedAndPastedPagesArriveAndBadOnesAreNamed) {
  const QAbstractItemModelTester tester(&library().model(),
                                        QAbstractItemModelTester::FailureReportingMode::Fatal);
  QMimeData files;
  files.setUrls(
      {QUrl::fromLocalFile(scratch.write("<b>bad.png", "?")),
       QUrl::fromLocalFile(scratch.savePdf("a.pdf", {samples::storyPage(), samples::paper()}))});
  QDragEnterEvent enter({600, 400}, Qt::CopyAction, &files, Qt::LeftButton, {});
  QDropEvent drop({600, 400}, Qt::CopyAction, &files, Qt::LeftButton, {});
  QCoreApplication::sendEvent(&window(), &enter);
  QCoreApplication::sendEvent(&window(), &drop);
  waitForTasks();
  EXPECT_THAT(window().findChild<QPlainTextEdit*>("problems")->toPlainText().toStdString(),
              testing::HasSubstr("<b>bad.png: This is not an image"));
  QGuiApplication::clipboard()->setImage(samples::toImage(samples::storyPage()));
  press(Qt::Key_V, Qt::ControlModifier);
  waitForTasks();
  ASSERT_EQ(library().model().pages().size(), 3U);
  library().remove({library().model().pages()[1]});
  library().exportPages(library().model().pages(),
                        *formats::findFormat(formats::kExportFormats, "text"),
                        scratch.path("out.txt"));
  ASSERT_TRUE(eventually([&] { return !view().tasks().busy(); }));
  EXPECT_EQ(scratch.read("out.txt").toLower(),
            samples::kStory + QByteArray("\n") + samples::kStory);
}

TEST_F(Scans, PagesAreUsableWhileAnImportRunsAndCancelKeepsThem) {
  window().openFiles(
      QStringList(500, scratch.save("story.png", samples::toImage(samples::storyPage()))));
  ASSERT_TRUE(firstLineReads("the little dog ran home"));
  EXPECT_TRUE(view().tasks().isVisible());
  EXPECT_TRUE(view().tasks().findChild<QLabel*>()->text().contains("of 500 pages, about"));
  QTest::mouseClick(view().tasks().findChild<QAbstractButton*>(), Qt::LeftButton);
  waitForTasks();
  EXPECT_LT(library().model().pages().size(), 500U);
  EXPECT_EQ(workspace().store().pages().size(), library().model().pages().size());
}

TEST_F(Scans, ZoomsAndFitsByKeyboard) {
  openStory();
  const double fitted = view().pageView().transform().m11();
  press(Qt::Key_Equal, Qt::ControlModifier);
  EXPECT_GT(view().pageView().transform().m11(), fitted * 1.2);
  press(Qt::Key_0, Qt::ControlModifier);
  EXPECT_NEAR(view().pageView().transform().m11(), fitted, 0.01);
}

TEST_F(Scans, TheInspectorFollowsTheSelectionAndSavesItsView) {
  openStory();
  press(Qt::Key_F12);
  auto& inspector = dynamic_cast<Inspector&>(find<QDialog>(view(), "inspector"));
  ASSERT_TRUE(eventually([&] { return !inspector.picture().isNull(); }));
  const QSize forPage = inspector.picture().size();
  clickWord({0, 2});
  ASSERT_TRUE(eventually([&] { return inspector.picture().size() != forPage; }));
  inspector.save(scratch.path("dog.png"));
  ASSERT_TRUE(eventually([&] { return QFile::exists(scratch.path("dog.png")); }));
  EXPECT_EQ(QImage(scratch.path("dog.png")).size(), inspector.picture().size());
}

}  // namespace
}  // namespace penmark::ui
