#include "fitting/tiles.h"

#include <algorithm>
#include <complex>
#include <sstream>

namespace penmark::fitting {

using nets::Box;

std::string labelOf(const std::vector<Box>& words) {
  std::ostringstream label;
  label.precision(4);
  for (const Box& word : words) {
    label << static_cast<int>(word.kind) << ' ' << word.x << ' ' << word.y << ' ' << word.width
          << ' ' << word.height << '\n';
  }
  return label.str();
}

std::vector<Box> wordsOf(const std::string& label) {
  std::istringstream in(label);
  std::vector<Box> words;
  Box word;
  for (int kind = 0; in >> kind >> word.x >> word.y >> word.width >> word.height;) {
    word.kind = static_cast<nets::BoxClass>(kind);
    words.push_back(word);
  }
  return words;
}

Tile cutTile(const Sample& page, int side, Random& random) {
  const Raster source(page.image);
  const std::vector<Box> words = wordsOf(page.label);
  const float half = static_cast<float>(side) / 2;
  float centreX = random.uniform(0.1F, 0.9F) * static_cast<float>(source.columns);
  float centreY = random.uniform(0.1F, 0.9F) * static_cast<float>(source.rows);
  if (!words.empty() && random.chance(0.6F)) {
    const Box& word = random.pick(words);
    centreX = std::midpoint(centreX, word.x) + random.normal(8);
    centreY = word.y + random.normal(half / 3);
  }
  const float tall = random.factor(0.72F, 1.6F);
  const float wide = tall * random.factor(0.85F, 1.2F);
  const float slope = random.normal(0.012F);
  const float shear = random.normal(0.05F);
  const float gain = random.factor(0.55F, random.chance(0.25F) ? 4 : 1.5F);
  const float floor = random.chance(0.3F) ? random.uniform(0, 0.1F) : 0;
  const float grain = random.chance(0.4F) ? random.uniform(0, 0.03F) : 0;

  Tile tile{Raster(side, side), {}};
  std::vector<float> noise(1021);
  for (float& value : noise) value = std::max(0.F, random.normal(1) * grain);
  for (int row = 0; row < side; ++row) {
    const size_t noiseStart = random.index(noise.size());
    for (int column = 0; column < side; ++column) {
      const float x = (static_cast<float>(column) + 0.5F - half) / wide;
      const float y = (static_cast<float>(row) + 0.5F - half) / tall;
      const float value =
          source.interpolate(centreY + y - slope * x - 0.5F, centreX + x - shear * y - 0.5F);
      tile.raster.at(row, column) = std::clamp((value - floor) * gain, 0.F, 1.F) +
                                    noise[(noiseStart + column) % noise.size()];
    }
  }
  for (Box word : words) {
    const float x = word.x + word.width / 2 - centreX;
    const float y = word.y + word.height / 2 - centreY;
    word.x = half + (x + shear * y - word.width / 2) * wide;
    word.y = half + (y + slope * x - word.height / 2) * tall;
    word.width *= wide;
    word.height *= tall;
    const Box shown = nets::clipped(word, {0, 0, 2 * half, 2 * half});
    if (shown.width >= 2 && shown.height >= std::max(2.F, 0.4F * word.height))
      tile.words.push_back(shown);
  }
  return tile;
}

std::vector<float> typicalSizes(const std::vector<Pack>& packs, int count) {
  using LogSize = std::complex<float>;
  std::vector<LogSize> sizes;
  for (const Pack& pack : packs) {
    for (const Sample& page : pack.samples) {
      for (const Box& word : wordsOf(page.label))
        sizes.emplace_back(std::log(word.width), std::log(word.height));
    }
  }
  if (sizes.empty()) throw std::runtime_error("The packed pages have no words.");
  std::ranges::sort(sizes, {}, [](LogSize size) { return size.real() + size.imag(); });
  std::vector<LogSize> centres(count);
  for (int i = 0; i < count; ++i)
    centres[i] = sizes[sizes.size() * (2 * i + 1) / (2 * centres.size())];
  for (int round = 0; round < 30; ++round) {
    std::vector<LogSize> sums = centres;
    std::vector<float> members(count, 1);
    for (const LogSize size : sizes) {
      const auto nearest =
          std::ranges::min_element(centres, {},
                                   [size](LogSize centre) { return std::norm(centre - size); }) -
          centres.begin();
      sums[nearest] += size;
      ++members[nearest];
    }
    std::ranges::transform(sums, members, centres.begin(), std::divides());
  }
  std::vector<float> result;
  for (const LogSize centre : centres)
    result.insert(result.end(), {std::exp(centre.real()), std::exp(centre.imag())});
  return result;
}

}  // namespace penmark::fitting
