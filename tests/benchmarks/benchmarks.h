#pragma once

#include <functional>
#include <vector>

#include <QElapsedTimer>
#include <QStringList>
#include <QTimer>

#include <benchmark/benchmark.h>

namespace penmark::benchmarks {

/// Skips the benchmark, saying why, if not.
bool hasData(benchmark::State& state);
QString dev(const char* name);
QString program();

/// Runs `penmark` as a user would, start-up included, and notes its peak memory.
void timeCommand(benchmark::State& state, const QStringList& arguments, const char* unit,
                 double count);
/// The median and the 95th percentile, in milliseconds.
void noteWaits(benchmark::State& state, std::vector<double> waits);
/// With the window running.
void waitWhile(const std::function<bool()>& condition);

/// Notes the longest time for which the window did not respond while this lived.
class StallWatch {
 public:
  explicit StallWatch(benchmark::State& state);

 private:
  QElapsedTimer clock_;
  QTimer timer_;
};

benchmark::internal::Benchmark* add(const char* name, void (*run)(benchmark::State&), int times);
void addReadingBenchmarks();
void addClassroomBenchmarks();
void addCrashTrial();

/// The crash trial starts this program again with the flag.
inline constexpr const char* kVictimFlag = "--victim";
[[noreturn]] void workUntilKilled();

}  // namespace penmark::benchmarks
