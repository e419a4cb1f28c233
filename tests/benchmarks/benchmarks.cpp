#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <benchmark/benchmark.h>

#include "formats/inkml.h"
#include "tests/support/window.h"
#include "training/data_sets.h"

namespace penmark {
namespace {

bool hasData(benchmark::State& state) {
  if (samples::dataFolder().empty())
    state.SkipWithError("The handwriting data is absent; PENMARK_DATA names its folder.");
  return !samples::dataFolder().empty();
}

QString dev(const char* name) {
  return QString::fromStdString(samples::dataFolder()) + "/dev/" + name;
}

QString program() {
  return QCoreApplication::applicationDirPath() + "/penmark";
}

/// Runs `penmark read` as a user would, start-up included, and notes its peak memory.
void timeRead(benchmark::State& state, const QStringList& arguments, const char* unit,
              double count) {
  const samples::Scratch scratch;
  while (state.KeepRunning()) {
    const QStringList call{"-f%M", "-o", scratch.path("memory"),  program(),
                           "read", "-o", scratch.path("out.json")};
    if (QProcess::execute("/usr/bin/time", call + arguments) != 0)
      return state.SkipWithError("penmark read failed");
  }
  state.counters[unit] = benchmark::Counter(count, benchmark::Counter::kIsIterationInvariantRate);
  state.counters["peak_MB"] = scratch.read("memory").trimmed().toDouble() / 1024;
}

void wordsInBatch(benchmark::State& state) {
  if (hasData(state))
    timeRead(state, {"--as", "word", dev("children-words"), dev("adult-words")}, "words",
             1139 + 1200);
}

void pagesInBatch(benchmark::State& state) {
  if (hasData(state)) timeRead(state, {dev("pages")}, "pages", 42);
}

void densePagesInBatch(benchmark::State& state) {
  if (hasData(state)) timeRead(state, {dev("unlabelled-pages")}, "pages", 16);
}

/// The same 30 pages over and over, so that only the length differs.
void longPdf(benchmark::State& state) {
  if (!hasData(state)) return;
  const auto labelled = training::readLabelledPages(dev("pages").toStdString());
  std::vector<cv::Mat1b> pages(state.range(0));
  for (size_t i = 0; i < pages.size(); ++i)
    pages[i] = training::readGrey(labelled.at(i % 30).image);
  const samples::Scratch scratch;
  timeRead(state, {scratch.savePdf("pile.pdf", pages)}, "pages", static_cast<double>(pages.size()));
}

/// From each lift of the pen to the candidates being in the window, as real words fill lines of
/// five on a canvas that already holds so many strokes.
void penLift(benchmark::State& state) {
  if (!hasData(state)) return;
  samples::Window app;
  ink::Ink earlier;
  float baseline = 105;
  for (; std::ssize(earlier) < state.range(0); baseline += ui::Canvas::kLineHeight) {
    std::ranges::move(samples::penText("the quick brown fox", {50, baseline}),
                      std::back_inserter(earlier));
  }
  QEventLoop loop;
  QObject::connect(&app.window().write().editor(), &ui::PageEditor::edited, &loop,
                   &QEventLoop::quit);
  app.window().write().openInk(app.scratch.write("earlier.inkml", formats::toInkMl(earlier)));
  samples::Window::eventually([&] {
    return app.window().write().editor().page().lines.size() * 150 + 105 ==
           static_cast<size_t>(baseline);
  });
  QTest::qWait(1500);

  const auto words = training::readInkSamples(dev("ink-words.jsonl").toStdString());
  std::vector<double> waits;
  float left = 0;
  for (size_t count = 0; state.KeepRunning(); ++count) {
    if (count % 5 == 0)
      std::tie(left, baseline) = std::pair{40, baseline + ui::Canvas::kLineHeight};
    ink::Ink word = words[count * 13 % words.size()].strokes;
    const ink::Band band = ink::bandOf(word);
    const float scale = 10 / band.spread;
    ink::transform(word, {scale, scale}, {left, baseline - 19 - band.centre * scale});
    left = ink::bounds(word).br().x + 50;
    for (const ink::Stroke& stroke : word) {
      app.draw({stroke});
      QElapsedTimer clock;
      clock.start();
      loop.exec();
      waits.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
      QTest::qWait(30);
    }
  }
  std::ranges::sort(waits);
  state.counters["median_ms"] = waits[waits.size() / 2];
  state.counters["p95_ms"] = waits[waits.size() * 95 / 100];
}

/// From starting the program to a picture of one word being read in the window and saved.
void windowReady(benchmark::State& state) {
  while (state.KeepRunning()) {
    const samples::Scratch scratch;
    const store::Store store(scratch.path("penmark/penmark.sqlite"));
    qputenv("XDG_DATA_HOME", scratch.path().toUtf8());
    QProcess window;
    cv::Mat1b word = samples::paper({300, 160});
    samples::drawInk(word, samples::penText("cat"));
    window.start(program(), {scratch.save("a.png", samples::toImage(word))});
    while (store.pages().empty() && !window.waitForFinished(5)) {
    }
    window.kill();
    window.waitForFinished();
  }
}

/// The dense pages through the window, with the longest time for which it did not respond.
void importInWindow(benchmark::State& state) {
  if (!hasData(state)) return;
  samples::Window app;
  qint64 longest = 0;
  while (state.KeepRunning()) {
    app.window().openFiles({dev("unlabelled-pages")});
    for (QElapsedTimer clock; app.window().scans().tasks().busy();
         longest = std::max(longest, clock.elapsed())) {
      clock.start();
      QTest::qWait(5);
    }
  }
  state.counters["pages"] = benchmark::Counter(16, benchmark::Counter::kIsIterationInvariantRate);
  state.counters["longest_stall_ms"] = static_cast<double>(longest);
}

}  // namespace
}  // namespace penmark

int main(int argc, char** argv) {
  using namespace penmark;
  if (qEnvironmentVariableIsEmpty("DISPLAY")) qputenv("QT_QPA_PLATFORM", "offscreen");
  benchmark::Initialize(&argc, argv);
  const QApplication application(argc, argv);
  const auto add = [](const char* name, void (*run)(benchmark::State&), int times) {
    return benchmark::RegisterBenchmark(name, run)->Iterations(times)->UseRealTime()->Unit(
        benchmark::kMillisecond);
  };
  add("windowReady", windowReady, 5);
  add("penLift", penLift, 60)->Arg(0)->Arg(5000);
  add("wordsInBatch", wordsInBatch, 1);
  add("pagesInBatch", pagesInBatch, 1);
  add("densePagesInBatch", densePagesInBatch, 1);
  add("importInWindow", importInWindow, 1);
  add("longPdf", longPdf, 1)->Arg(30)->Arg(300);
  benchmark::RunSpecifiedBenchmarks();
}
