#pragma once

#include <cmath>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <random>

namespace penmark::fitting {

/// Seeded draws. Seeding by (run, step, item) makes results independent of thread order.
class Random {
 public:
  Random(std::initializer_list<uint64_t> seeds) {
    uint64_t mixed = 0;
    for (const uint64_t seed : seeds) mixed = (mixed ^ (mixed >> 29U) ^ seed) * kOddMixer + 1;
    engine_.seed(mixed);
  }

  float uniform(float low, float high) {
    return std::uniform_real_distribution(low, high)(engine_);
  }
  /// A factor whose logarithm is uniform.
  float factor(float low, float high) { return std::exp(uniform(std::log(low), std::log(high))); }
  float normal(float deviation) { return deviation * normal_(engine_); }
  bool chance(float probability) { return uniform(0, 1) < probability; }
  /// Both ends are included.
  int between(int low, int high) { return std::uniform_int_distribution(low, high)(engine_); }
  size_t index(size_t size) { return engine_() % size; }
  const auto& pick(const auto& items) { return items[index(std::size(items))]; }
  std::mt19937_64& engine() { return engine_; }

 private:
  static constexpr uint64_t kOddMixer = 0x9E3779B97F4A7C15;
  std::mt19937_64 engine_;
  std::normal_distribution<float> normal_;
};

}  // namespace penmark::fitting
