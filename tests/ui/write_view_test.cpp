#include <QClipboard>
#include <QPlainTextEdit>
#include <QPushButton>

#include <gtest/gtest.h>

#include "tests/support/window.h"
#include "ui/candidate_list.h"
#include "ui/theme.h"

namespace penmark::ui {
namespace {

class Write : public testing::Test, protected samples::Window {
 protected:
  WriteView& view() { return window().write(); }
  std::string text() { return samples::inSmallLetters(view().editor().page().text()); }
  testing::AssertionResult reads(const std::string& expected) {
    return eventually([&] { return text() == expected; }) ? testing::AssertionSuccess()
                                                          : testing::AssertionFailure() << text();
  }

  void pen(QEvent::Type type, QPointF place, double pressure,
           QPointingDevice::PointerType end = QPointingDevice::PointerType::Pen) {
    const QPointingDevice stylus("stylus", 7, QInputDevice::DeviceType::Stylus, end,
                                 QInputDevice::Capability::Pressure, 1, 2);
    QTabletEvent event(type, &stylus, place, canvas().mapToGlobal(place), pressure, 0, 0, 0, 0, 0,
                       {}, type == QEvent::TabletMove ? Qt::NoButton : Qt::LeftButton,
                       type == QEvent::TabletRelease ? Qt::NoButton : Qt::LeftButton);
    QCoreApplication::sendEvent(&canvas(), &event);
  }

  QTest::QTouchEventWidgetSequence touch() {
    static QPointingDevice* const kScreen = QTest::createTouchDevice();
    return QTest::touchEvent(&canvas(), kScreen);
  }
};

TEST_F(Write, DrawingShowsLettersAndCandidatesAndANumberTakesOne) {
  draw(samples::penText("my freind", {50, 105}, 36, true));
  ASSERT_TRUE(reads("my freind\n"));
  EXPECT_EQ(label(view(), "written"), "freind");
  EXPECT_TRUE(view().findChild<QLabel*>("unlisted")->isVisible());
  EXPECT_EQ(view().findChild<CandidateButton*>()->text(), "friend");
  press(Qt::Key_1);
  press(Qt::Key_C, Qt::ControlModifier);
  EXPECT_EQ(QGuiApplication::clipboard()->text(), "my friend");
  EXPECT_EQ(label(view(), "written"), "freind");
}

TEST_F(Write, InkAndChoicesOutlastMoreWritingClearingAndARestart) {
  draw(samples::penText("freind"));
  ASSERT_TRUE(reads("freind\n"));
  QTest::mouseClick(view().findChild<CandidateButton*>(), Qt::LeftButton);
  draw(samples::penText("dog", {50, 255}));
  ASSERT_TRUE(reads("friend\ndog\n"));
  press(Qt::Key_N, Qt::ControlModifier);
  ASSERT_TRUE(reads(""));
  press(Qt::Key_Z, Qt::ControlModifier);
  ASSERT_TRUE(reads("friend\ndog\n"));
  const ink::Ink strokes = canvas().strokes();
  restart();
  EXPECT_EQ(canvas().strokes(), strokes);
  EXPECT_TRUE(reads("friend\ndog\n"));
}

TEST_F(Write, TheEraserTakesWholeStrokesAndUndoPutsThemBack) {
  draw(samples::penText("bears"));
  const ink::Ink whole = canvas().strokes();
  const cv::Rect2f last = ink::bounds(whole.back());
  press(Qt::Key_E);
  draw({{{last.br().x - 5, 20}, {last.br().x - 5, 140}}});
  EXPECT_TRUE(reads("bear\n"));
  press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(canvas().strokes(), whole);
  press(Qt::Key_Y, Qt::ControlModifier);
  EXPECT_EQ(canvas().strokes().size(), whole.size() - 1);
}

TEST_F(Write, APenTapIsOneDotEvenIfEchoedAsAClick) {
  pen(QEvent::TabletPress, {80, 80}, 0.75);
  pen(QEvent::TabletRelease, {80, 80}, 0);
  draw({{{80, 80}}});
  EXPECT_EQ(canvas().strokes(), (ink::Ink{{{80, 80, 0.75F}}}));
  pen(QEvent::TabletPress, {82, 80}, 0.5, QPointingDevice::PointerType::Eraser);
  pen(QEvent::TabletRelease, {82, 80}, 0, QPointingDevice::PointerType::Eraser);
  EXPECT_TRUE(canvas().strokes().empty());
}

TEST_F(Write, AFingerDrawsButAPalmOrTwoFingersDoNot) {
  touch().press(0, {50, 50});
  touch().move(0, {90, 90});
  touch().release(0, {90, 90});
  EXPECT_EQ(canvas().strokes(), (ink::Ink{{{50, 50}, {90, 90}}}));
  touch().press(0, {150, 50});
  touch().stationary(0).press(1, {190, 60});
  touch().release(0, {150, 50}).release(1, {190, 60});
  EXPECT_EQ(canvas().strokes().size(), 1U);

  touch().press(0, {300, 200});
  pen(QEvent::TabletPress, {200, 80}, 0.25);
  touch().move(0, {320, 210});
  pen(QEvent::TabletMove, {220, 90}, 1);
  pen(QEvent::TabletRelease, {220, 90}, 0);
  touch().release(0, {320, 210});
  touch().press(0, {340, 200});
  touch().release(0, {340, 200});
  ASSERT_EQ(canvas().strokes().size(), 2U);
  EXPECT_EQ(canvas().strokes()[1], (ink::Stroke{{200, 80, 0.25F}, {220, 90, 1}}));
}

TEST_F(Write, ClickToDrawNeedsNoHeldButtonAndIsRemembered) {
  press(Qt::Key_T);
  restart();
  draw({{{50, 50}}});
  EXPECT_TRUE(canvas().strokes().empty());
  QMouseEvent glide(QEvent::MouseMove, QPointF(70, 90), QPointF(), Qt::NoButton, Qt::NoButton, {});
  QCoreApplication::sendEvent(&canvas(), &glide);
  draw({{{90, 50}}});
  EXPECT_EQ(canvas().strokes(), (ink::Ink{{{50, 50}, {70, 90}, {90, 50}}}));
}

TEST_F(Write, TheSampleReadsAndSavedInkOpensAgain) {
  click(view(), "Try a sample");
  ASSERT_TRUE(reads("my best freind\nhas a little dog\n"));
  const ink::Ink strokes = canvas().strokes();
  view().saveInk(scratch.path("a.inkml"));
  ASSERT_TRUE(eventually([&] { return QFile::exists(scratch.path("a.inkml")); }));
  press(Qt::Key_N, Qt::ControlModifier);
  window().openFiles({scratch.path("a.inkml")});
  EXPECT_TRUE(eventually([&] { return canvas().strokes() == strokes; }));
}

TEST_F(Write, AWordListChangesTheCandidates) {
  draw(samples::penText("fried"));
  ASSERT_TRUE(reads("fried\n"));
  workspace().setWordList("friend");
  EXPECT_TRUE(eventually([&] { return view().findChild<CandidateButton*>()->text() == "friend"; }));
  EXPECT_EQ(text(), "fried\n");
}

TEST_F(Write, TheDarkThemeDarkensThePaper) {
  window().findChild<QAction*>("Dark")->trigger();
  EXPECT_LT(canvas().grab().toImage().pixelColor(5, 5).lightness(), 80);
  window().findChild<QAction*>("Light")->trigger();
  EXPECT_GT(canvas().grab().toImage().pixelColor(5, 5).lightness(), 200);
}

}  // namespace
}  // namespace penmark::ui
