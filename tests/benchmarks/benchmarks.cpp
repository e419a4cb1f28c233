#include "tests/benchmarks/benchmarks.h"

#include <algorithm>

#include <QApplication>
#include <QProcess>
#include <QTest>

#include "tests/support/fixtures.h"

namespace penmark::benchmarks {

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

void timeCommand(benchmark::State& state, const QStringList& arguments, const char* unit,
                 double count) {
  const samples::Scratch scratch;
  while (state.KeepRunning()) {
    QProcess command;
    command.start("/usr/bin/time",
                  QStringList{"-f%M", "-o", scratch.path("memory"), program()} + arguments);
    if (!command.waitForFinished(-1) || command.exitCode() != 0)
      return state.SkipWithError(command.readAllStandardError());
  }
  state.counters[unit] = benchmark::Counter(count, benchmark::Counter::kIsIterationInvariantRate);
  state.counters["peak_MB"] = scratch.read("memory").trimmed().toDouble() / 1024;
}

void noteWaits(benchmark::State& state, std::vector<double> waits) {
  std::ranges::sort(waits);
  state.counters["median_ms"] = waits[waits.size() / 2];
  state.counters["p95_ms"] = waits[waits.size() * 95 / 100];
}

void waitWhile(const std::function<bool()>& condition) {
  while (condition()) QTest::qWait(1);
}

StallWatch::StallWatch(benchmark::State& state) {
  QObject::connect(&timer_, &QTimer::timeout, [this, &state] {
    double& longest = state.counters["longest_stall_ms"].value;
    longest = std::max(longest, static_cast<double>(clock_.restart()));
  });
  clock_.start();
  timer_.start(2);
}

benchmark::internal::Benchmark* add(const char* name, void (*run)(benchmark::State&), int times) {
  return benchmark::RegisterBenchmark(name, run)->Iterations(times)->UseRealTime()->Unit(
      benchmark::kMillisecond);
}

}  // namespace penmark::benchmarks

int main(int argc, char** argv) {
  if (qEnvironmentVariableIsEmpty("DISPLAY")) qputenv("QT_QPA_PLATFORM", "offscreen");
  benchmark::Initialize(&argc, argv);
  const QApplication application(argc, argv);
  if (argc == 2 && argv[1] == std::string_view(penmark::benchmarks::kVictimFlag))
    penmark::benchmarks::workUntilKilled();
  penmark::benchmarks::addReadingBenchmarks();
  penmark::benchmarks::addClassroomBenchmarks();
  penmark::benchmarks::addCrashTrial();
  benchmark::RunSpecifiedBenchmarks();
}
