#include <QDir>

#include "formats/word_list.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/window.h"
#include "training/class_sets.h"

namespace penmark::benchmarks {
namespace {

/// Thirty photos of Penmark's sheets, with 20 of the children's words on each.
class Pile {
 public:
  Pile() : set(training::ownSheets(dev("").toStdString(), 30)) {
    QDir(scratch.path()).mkdir("scans");
    for (int index = 0; const auto& page : set.pages)
      scratch.save(QString("scans/%1.jpg").arg(++index), samples::toImage(page.scan));
    QByteArray names;
    for (const classroom::Pupil& pupil : set.roster)
      names += QByteArray::fromStdString(pupil.name + '\n');
    scratch.write("roster.txt", names);
    scratch.write("key.txt", formats::keyText(set.scheme.key).toUtf8());
  }

  samples::Scratch scratch;
  training::ClassSet set;
};

/// The pile, so many times over.
void markSheets(benchmark::State& state) {
  if (!hasData(state)) return;
  const Pile pile;
  timeCommand(state,
              QStringList{"mark", "--key", pile.scratch.path("key.txt"), "--roster",
                          pile.scratch.path("roster.txt"), "-o", pile.scratch.path("marks.xlsx")} +
                  QStringList(state.range(0) / 30, pile.scratch.path("scans")),
              "sheets", static_cast<double>(state.range(0)));
}

/// Lined paper is the slowest kind, because its words have to be found.
void markLinedSheets(benchmark::State& state) {
  if (!hasData(state)) return;
  const samples::Scratch scratch;
  QStringList scans;
  for (int index = 0; index < 30; ++index)
    scans += dev("class-lined/scans/scan%1.jpg").arg(index % 14 + 1, 2, 10, QChar('0'));
  timeCommand(state,
              QStringList{"mark", "--key", dev("class-lined/key.txt"), "--roster",
                          dev("class-lined/roster.txt"), "-o", scratch.path("marks.xlsx")} +
                  scans,
              "sheets", 30);
}

void markInWindow(benchmark::State& state) {
  if (!hasData(state)) return;
  const Pile pile;
  samples::Window app;
  ui::School& school = app.application().school();
  school.show(app.workspace().store().classes().add("Class", pile.set.roster));
  app.window().showView(ui::MainWindow::kTests);
  ui::TestsView& view = app.window().tests();
  view.openTest().save({.classId = school.classId(), .scheme = pile.set.scheme});
  QTest::qWait(500);
  const StallWatch watch(state);
  while (state.KeepRunning()) {
    view.addScans({pile.scratch.path("scans")});
    waitWhile([&] { return view.busy(); });
  }
}

/// The longest stall while going through Names, Review and Results, for a class of so many pupils
/// who have each sat 40 tests.
void reviewAClass(benchmark::State& state) {
  if (!hasData(state)) return;
  const training::ClassSet set = training::ownSheets(dev("").toStdString(), 1);
  classroom::Sheet sheet =
      classroom::Marker(samples::engine(), set.scheme, {}).read(set.pages[0].scan);
  samples::Window app;
  const store::Store& store = app.workspace().store();
  classroom::Roster roster(state.range(0));
  for (int number = 0; classroom::Pupil & pupil : roster)
    pupil.name = "Pupil " + std::to_string(++number);
  const classroom::Id classId = store.classes().add("Class", roster);
  store::Crops crops;
  for (const auto& [question, answer] : sheet.answers)
    crops[question] = formats::toJpeg(samples::toImage(set.pages[0].scan({400, 400, 200, 80})));
  for (int week = 0; week < 40; ++week) {
    classroom::Test test{.classId = classId, .date = "2027-01-04", .scheme = set.scheme};
    store.tests().save(test);
    for (const classroom::Pupil& pupil : store.classes().roster(classId)) {
      std::tie(sheet.file, sheet.pupil, sheet.pupilConfirmed) = std::tuple{"scan", pupil.id, true};
      store.sheets().add(test.id, sheet, {}, week == 39 ? crops : store::Crops());
    }
  }
  app.application().school().show(classId);
  QTest::qWait(500);
  const StallWatch watch(state);
  while (state.KeepRunning()) {
    for (const QKeyCombination keys : std::initializer_list<QKeyCombination>{
             Qt::CTRL | Qt::Key_3, Qt::Key_F6, Qt::Key_1, Qt::Key_2, Qt::Key_Return, Qt::Key_F7,
             Qt::Key_Right, Qt::Key_2, Qt::CTRL | Qt::Key_5}) {
      app.press(keys.key(), keys.keyboardModifiers());
      QTest::qWait(50);
    }
  }
  if (app.window().tests().openTest().history().count() == 0)
    state.SkipWithError("No mark was given.");
}

/// From pressing Check to the feedback being saved and drawn, for real words, after so many
/// earlier attempts.
void practiceFeedback(benchmark::State& state) {
  if (!hasData(state)) return;
  const auto words = training::readInkSamples(dev("ink-words.jsonl").toStdString());
  samples::Window app;
  store::Store& store = app.workspace().store();
  app.application().school().show(store.classes().add("Class", {{0, "Ada"}}));
  const classroom::Id pupil = app.application().school().roster()[0].id;
  const auto roundOf = [&](const training::InkSample& word) {
    return jobs::startRound(store, pupil, {}, {"", {{word.text, {word.text}}}},
                            classroom::Prompt::kDictation);
  };
  for (int count = 0; count < state.range(0); ++count) {
    const training::InkSample& word = words[count % words.size()];
    classroom::Round round = roundOf(word);
    classroom::Attempt attempt = classroom::attemptInText(*round.current(), word.text);
    attempt.ink = word.strokes;
    jobs::recordAttempt(store, pupil, round, attempt);
  }
  Q_EMIT app.window().pupilModeWanted();
  app.activate();
  ui::PupilWindow& window = *app.application().pupilWindow();
  QTest::qWait(1000);
  const StallWatch watch(state);
  auto* names = window.findChild<QListWidget*>("names");
  Q_EMIT names->itemClicked(names->item(0));
  waitWhile([&] { return names->isVisible(); });
  samples::Window::click(window, "Listen and write");
  QEventLoop loop;
  QObject::connect(&window.round(), &ui::RoundPage::answered, &loop, &QEventLoop::quit);
  std::vector<double> waits;
  while (state.KeepRunning()) {
    training::InkSample word = words[waits.size() * 13 % words.size()];
    window.round().play(pupil, roundOf(word));
    ink::transform(word.strokes, {2, 2}, {60, 60});
    for (const ink::Stroke& stroke : word.strokes)
      samples::Window::drag(&window.round().box(), stroke);
    QTest::qWait(20);
    QElapsedTimer clock;
    clock.start();
    samples::Window::click(window, "Go");
    loop.exec();
    QCoreApplication::processEvents();
    waits.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
  }
  noteWaits(state, waits);
}

}  // namespace

void addClassroomBenchmarks() {
  add("markSheets", markSheets, 1)->Arg(30)->Arg(300);
  add("markLinedSheets", markLinedSheets, 1);
  add("markInWindow", markInWindow, 1);
  add("reviewAClass", reviewAClass, 1)->Arg(30)->Arg(300);
  add("practiceFeedback", practiceFeedback, 100)->Arg(0)->Arg(4000);
}

}  // namespace penmark::benchmarks
