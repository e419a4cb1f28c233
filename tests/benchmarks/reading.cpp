#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>

#include <benchmark/benchmark.h>

#include "fitting/random.h"
#include "formats/inkml.h"
#include "tests/benchmarks/benchmarks.h"
#include "tests/support/window.h"
#include "training/data_sets.h"

namespace penmark::benchmarks {
namespace {

void timeRead(benchmark::State& state, const QStringList& arguments, const char* unit,
              double count) {
  const samples::Scratch scratch;
  timeCommand(state, QStringList{"read", "-o", scratch.path("out.json")} + arguments, unit, count);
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
    pages[i] = i < 30 ? training::readGrey(labelled.at(i).image) : pages[i - 30];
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
  QElapsedTimer clock;
  QObject::connect(&app.canvas().input(), &ui::PenInput::moved, &loop, [&] { clock.start(); });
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
      loop.exec();
      waits.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
      QTest::qWait(30);
    }
  }
  noteWaits(state, waits);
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
  const StallWatch watch(state);
  while (state.KeepRunning()) {
    app.window().openFiles({dev("unlabelled-pages")});
    waitWhile([&] { return app.window().scans().busy(); });
  }
  state.counters["pages"] = benchmark::Counter(16, benchmark::Counter::kIsIterationInvariantRate);
}

/// Each network by itself on one core, to set against the core's arithmetic peak.
void readerAlone(benchmark::State& state) {
  const std::vector<uint8_t> line(size_t{nets::kLineRows} * 744);
  const nets::Reader& reader = samples::engine().reader();
  while (state.KeepRunning()) reader.read(std::array{std::span(line)});
  state.counters["columns"] =
      benchmark::Counter(744, benchmark::Counter::kIsIterationInvariantRate);
}

void detectorAlone(benchmark::State& state) {
  const std::vector<uint8_t> page(size_t{896} * 640);
  const nets::Detector& detector = samples::engine().detector();
  while (state.KeepRunning()) detector.find(page, 896);
  state.counters["pixels"] =
      benchmark::Counter(896 * 640, benchmark::Counter::kIsIterationInvariantRate);
}

/// A word list of so many entries, on one page.
void longWordList(benchmark::State& state) {
  if (!hasData(state)) return;
  fitting::Random random{1};
  QByteArray words;
  for (int word = 0; word < state.range(0); ++word) {
    for (int letter = random.between(4, 11); letter > 0; --letter)
      words += random.pick(nets::kLetters.substr(0, 26));
    words += '\n';
  }
  const samples::Scratch scratch;
  timeRead(state,
           {training::readLabelledPages(dev("pages").toStdString())[0].image.c_str(), "--words",
            scratch.write("words.txt", words)},
           "pages", 1);
}

}  // namespace

void addReadingBenchmarks() {
  add("windowReady", windowReady, 5);
  add("penLift", penLift, 60)->Arg(0)->Arg(5000);
  add("wordsInBatch", wordsInBatch, 1);
  add("pagesInBatch", pagesInBatch, 1);
  add("densePagesInBatch", densePagesInBatch, 1);
  add("importInWindow", importInWindow, 1);
  add("longPdf", longPdf, 1)->Arg(30)->Arg(300)->Arg(3000);
  add("readerAlone", readerAlone, 300);
  add("detectorAlone", detectorAlone, 30);
  add("longWordList", longWordList, 1)->Arg(50'000)->Arg(500'000);
}

}  // namespace penmark::benchmarks
