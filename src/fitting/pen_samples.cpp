#include "fitting/pen_samples.h"

#include <algorithm>
#include <cstring>
#include <numbers>

namespace penmark::fitting {
namespace {

using nets::PenPath;
using nets::PenPoint;

constexpr float kPartsOfAColumn = 8;
/// Stands before each stroke.
constexpr std::array<int16_t, 2> kPenDown{INT16_MIN, 0};

/// Noise that changes smoothly, about once in `length`.
class Wave {
 public:
  Wave(float deviation, float length, Random& random) {
    for (auto& [height, across, down, phase] : parts_) {
      height = random.normal(deviation);
      across = random.normal(2 / length);
      down = random.normal(2 / length);
      phase = random.uniform(0, 2 * std::numbers::pi_v<float>);
    }
  }

  float at(float x, float y = 0) const {
    float sum = 0;
    for (const auto& [height, across, down, phase] : parts_)
      sum += height * std::sin(across * x + down * y + phase);
    return sum;
  }

 private:
  std::array<std::array<float, 4>, 2> parts_{};
};

void reshapePath(PenPath& path, float amount, Random& random) {
  const float overall = std::lerp(0.35F, 1.F, amount);
  const float wide = std::pow(random.factor(0.75F, 1.3F), overall);
  const float tall = std::pow(random.factor(0.75F, 1.3F), overall);
  const float shear = random.normal(0.2F * overall);
  const float lift = random.normal(1.3F * overall);
  const float uneven = random.uniform(0, amount);
  const Wave size(0.2F * uneven, 20, random);
  const Wave footing(2.2F * uneven, 30, random);
  const Wave lean(0.15F * uneven, 24, random);
  const Wave crowding(2.2F * uneven, 20, random);
  const Wave sideways(1.2F * uneven, 10, random);
  const Wave upward(1.2F * uneven, 10, random);
  for (auto& stroke : path) {
    const PenPoint shift{random.normal(0.8F * uneven), random.normal(0.8F * uneven)};
    for (PenPoint& point : stroke) {
      const auto [x, y] = point;
      point = {wide * (x + (shear + lean.at(x)) * y + crowding.at(x) + sideways.at(x, y)) + shift.x,
               tall * (y * (1 + size.at(x)) + footing.at(x) + upward.at(x, y)) + lift + shift.y};
    }
  }
}

/// A mouse or a shaky hand makes straight jerks that miss the path.
void roughen(PenPath& path, Random& random) {
  const float jerk = random.factor(1, 5);
  const float miss = random.uniform(0.1F, 0.7F);
  for (auto& stroke : path) {
    std::vector<PenPoint> kept{stroke[0]};
    for (const PenPoint& point : stroke) {
      for (float gap = 0;
           (gap = std::hypot(point.x - kept.back().x, point.y - kept.back().y)) > jerk;)
        kept.push_back({std::lerp(kept.back().x, point.x, jerk / gap),
                        std::lerp(kept.back().y, point.y, jerk / gap)});
    }
    kept.push_back(stroke.back());
    for (PenPoint& point : kept)
      point = {point.x + random.normal(miss), point.y + random.normal(miss)};
    stroke = std::move(kept);
  }
}

/// Children start letters at the wrong end, lift the pen midway and go back to mend things.
void disorder(PenPath& path, Random& random) {
  for (int lifts = random.between(0, 3); lifts > 0; --lifts) {
    const auto stroke = path.begin() + random.between(0, static_cast<int>(path.size()) - 1);
    const auto cut = stroke->begin() + random.between(0, static_cast<int>(stroke->size()) - 1);
    std::vector<PenPoint> start(stroke->begin(), cut + 1);
    stroke->erase(stroke->begin(), cut);
    if (start.size() > 1) path.insert(stroke, std::move(start));
  }
  const float backwards = random.uniform(0, 0.5F);
  for (auto& stroke : path) {
    if (std::abs(stroke.back().x - stroke[0].x) < 20 && random.chance(backwards))
      std::ranges::reverse(stroke);
  }
  const auto late = path.begin() + random.between(0, static_cast<int>(path.size()) - 1);
  std::rotate(
      late, late + 1,
      random.chance(0.5F) ? path.end() : late + std::min<std::ptrdiff_t>(2, path.end() - late));
}

}  // namespace

PackedImage packPath(const PenPath& path) {
  PackedImage packed;
  const auto put = [&packed](std::array<int16_t, 2> pair) {
    packed.runs.append(reinterpret_cast<const char*>(pair.data()), sizeof pair);
  };
  for (const auto& stroke : path) {
    put(kPenDown);
    for (const auto [x, y] : stroke) {
      put({static_cast<int16_t>(std::lround(x * kPartsOfAColumn)),
           static_cast<int16_t>(std::lround(y * kPartsOfAColumn))});
      packed.columns = std::max(packed.columns, static_cast<int32_t>(x) + 1);
    }
  }
  return packed;
}

PenPath unpackPath(const PackedImage& packed) {
  PenPath path;
  std::array<int16_t, 2> pair{};
  for (size_t place = 0; place + sizeof pair <= packed.runs.size(); place += sizeof pair) {
    std::memcpy(pair.data(), &packed.runs[place], sizeof pair);
    if (pair == kPenDown) {
      path.emplace_back();
    } else {
      path.at(path.size() - 1)
          .push_back({static_cast<float>(pair[0]) / kPartsOfAColumn,
                      static_cast<float>(pair[1]) / kPartsOfAColumn});
    }
  }
  return path;
}

PenPath varyPath(PenPath path, float amount, Random& random) {
  reshapePath(path, amount, random);
  if (random.chance(0.12F)) roughen(path, random);
  if (random.chance(0.15F)) disorder(path, random);
  return path;
}

}  // namespace penmark::fitting
