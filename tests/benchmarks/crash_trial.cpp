#include <iostream>

#include <QProcess>

#include "fitting/random.h"
#include "formats/roster_file.h"
#include "formats/word_list.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/sheets.h"
#include "tests/support/window.h"

namespace penmark::benchmarks {
namespace {

/// What a victim has shown as done. Each is a count that only grows.
struct Confirmed {
  qint64 pages = 0;
  qint64 decision = 0;
  qint64 attempts = 0;
};

Confirmed savedIn(const QString& path) {
  if (store::Database(path).value("PRAGMA integrity_check") != "ok")
    throw std::runtime_error("The store is damaged.");
  const store::Store store(path);
  const classroom::Id classId = store.classes().all().at(0).id;
  const classroom::Test test = store.tests().load(store.tests().of(classId).at(0).id);
  for (const store::PageSummary& page : store.pages()) {
    if (store.page(page.id).lines.empty() || store.picture(page.id).isEmpty())
      throw std::runtime_error("A page is saved in part.");
  }
  return {std::ssize(store.pages()),
          std::stoll(test.sheets.at(0).answers.at(0).decided.written.value_or("0")),
          std::ssize(store.practice().attempts(store.classes().roster(classId).at(0).id))};
}

void prepareStore(const samples::Scratch& scratch) {
  const store::Store store(scratch.path("store.sqlite"));
  classroom::Test test{
      .classId = store.classes().add("Class", formats::parseRoster(samples::kRosterText)),
      .scheme = {formats::parseKey(samples::kKeyText)}};
  store.tests().save(test);
  store.sheets().add(test.id, {.answers = {{0, classroom::Answer::pending()}}}, {}, {});
  cv::Mat1b word = samples::paper({300, 160});
  samples::drawInk(word, samples::penText("cat"));
  scratch.savePdf("pile.pdf", std::vector(60, word));
}

/// Kills the window at random moments, and counts the times that it had shown more than was saved.
void killedAtRandom(benchmark::State& state) {
  const samples::Scratch scratch;
  prepareStore(scratch);
  fitting::Random random{1};
  Confirmed saved;
  state.counters["losses"] = 0;
  while (state.KeepRunning()) {
    QProcess victim;
    victim.setWorkingDirectory(scratch.path());
    victim.start(QCoreApplication::applicationFilePath(), {kVictimFlag});
    victim.waitForReadyRead();
    if (victim.waitForFinished(random.between(0, 300)))
      return state.SkipWithError(victim.readAllStandardError());
    victim.kill();
    victim.waitForFinished();
    const QByteArrayList last =
        victim.readAllStandardOutput().trimmed().split('\n').last().split(' ');
    saved = savedIn(scratch.path("store.sqlite"));
    if (saved.pages < last.at(0).toLongLong() || saved.decision < last.at(1).toLongLong() ||
        saved.attempts < last.at(2).toLongLong())
      ++state.counters["losses"].value;
  }
  state.counters["pages"] = static_cast<double>(saved.pages);
  state.counters["decisions"] = static_cast<double>(saved.decision);
  state.counters["attempts"] = static_cast<double>(saved.attempts);
}

}  // namespace

/// Imports, reviews and practises all at once, and prints what the views show as done.
void workUntilKilled() {
  Confirmed shown = savedIn("store.sqlite");
  samples::RecordingVoice::Record said;
  samples::RecordingVoice voice(said);
  ui::Application application("store.sqlite");
  ui::MainWindow& window = *application.mainWindow();
  ui::OpenTest& open = window.tests().openTest();
  ui::RoundPage practice(application.workspace(), voice);
  practice.show();
  QObject::connect(&practice, &ui::RoundPage::answered, [&] { ++shown.attempts; });
  const classroom::Id pupil = application.school().roster()[0].id;
  window.openFiles({"pile.pdf"});
  application.workspace().recogniser().engine();
  samples::Window::eventually([&] { return open.test().id != 0; });
  for (qint64 attempts = -1;; QTest::qWait(1)) {
    if (std::exchange(attempts, shown.attempts) != shown.attempts) {
      practice.play(pupil,
                    jobs::startRound(application.workspace().store(), pupil, {},
                                     {"", {{"cat", {"cat"}}}}, classroom::Prompt::kDictation));
      for (const ink::Stroke& stroke : samples::penText("cat"))
        samples::Window::drag(&practice.box(), stroke);
      samples::Window::click(practice, "Go");
    }
    open.decide("Type",
                {{open.test().sheets[0].id, 0, {.written = std::to_string(shown.decision + 1)}}});
    shown.decision = std::stoll(open.test().sheets[0].answers.at(0).written());
    std::cout << window.scans().library().model().pages().size() << ' ' << shown.decision << ' '
              << shown.attempts << std::endl;
  }
}

void addCrashTrial() {
  add("killedAtRandom", killedAtRandom, 200);
}

}  // namespace penmark::benchmarks
