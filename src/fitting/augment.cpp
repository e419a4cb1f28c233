#include "fitting/augment.h"

#include <algorithm>

namespace penmark::fitting {
namespace {

/// Noise that changes smoothly over `spacing` pixels.
Raster smoothNoise(int rows, int columns, float spacing, float deviation, Random& random) {
  Raster knots(static_cast<int>(static_cast<float>(rows) / spacing) + 3,
               static_cast<int>(static_cast<float>(columns) / spacing) + 3);
  for (float& knot : knots.pixels) knot = random.normal(deviation);
  const float top = random.uniform(0, 1);
  const float left = random.uniform(0, 1);
  Raster noise(rows, columns);
  std::vector<float> across(knots.columns);
  for (int row = 0; row < rows; ++row) {
    for (int knot = 0; knot < knots.columns; ++knot) {
      across[knot] =
          knots.interpolate(top + static_cast<float>(row) / spacing, static_cast<float>(knot));
    }
    for (int column = 0; column < columns; ++column) {
      const float place = left + static_cast<float>(column) / spacing;
      const int knot = static_cast<int>(place);
      noise.at(row, column) =
          across[knot] + (across[knot + 1] - across[knot]) * (place - static_cast<float>(knot));
    }
  }
  return noise;
}

/// Calls `change(pixel, row, column)` for every pixel.
void forEachPixel(Raster& raster, const auto& change) {
  for (int row = 0; row < raster.rows; ++row) {
    for (int column = 0; column < raster.columns; ++column) {
      change(raster.at(row, column), row, column);
    }
  }
}

void addRule(Raster& line, float height, bool clipBelow, float darkest, Random& random) {
  const float slope = random.normal(std::min(0.015F, 2.F / static_cast<float>(line.columns)));
  const float halfWidth = random.uniform(0.7F, 1.6F);
  const float darkness = random.uniform(0.15F, darkest);
  const Raster fading = smoothNoise(1, line.columns, 9, random.uniform(0, 0.4F), random);
  forEachPixel(line, [&](float& pixel, int row, int column) {
    const float below = static_cast<float>(row) - height -
                        slope * (static_cast<float>(column) - static_cast<float>(line.columns) / 2);
    if (clipBelow && below > 2) pixel = 0;
    const float cover = std::clamp(halfWidth - std::abs(below), 0.F, 1.F);
    pixel = std::max(pixel, cover * darkness * (1 + fading.value(0, column)));
  });
}

/// A wet pen or a coarse scan: strokes grow soft and wide, and small loops fill.
void bleed(Raster& line, Random& random) {
  const float spread = random.uniform(0.15F, 0.33F);
  for (const auto& [down, across] : {std::pair{0, 1}, {1, 0}}) {
    forEachPixel(
        line, [before = line, spread, dy = down, dx = across](float& pixel, int row, int column) {
          pixel += spread * (before.value(row - dy, column - dx) +
                             before.value(row + dy, column + dx) - 2 * pixel);
        });
  }
  const float gain = random.uniform(1.1F, 2.6F);
  for (float& pixel : line.pixels)
    pixel = std::min(1.F, pixel * gain * std::min(1.F, 0.4F + 2 * pixel));
}

/// A scan in black and white: pale parts of strokes vanish, and the rest is hard and ragged.
void threshold(Raster& line, Random& random) {
  const float level = random.uniform(0.2F, 0.55F);
  const Raster grain = smoothNoise(line.rows, line.columns, random.uniform(1.5F, 5),
                                   random.uniform(0.1F, 0.35F), random);
  forEachPixel(line, [&](float& pixel, int row, int column) {
    pixel = std::clamp(0.5F + 2.5F * (pixel * (1 + grain.value(row, column)) - level), 0.F,
                       std::min(1.F, 4 * pixel));
  });
}

void addUprightRule(Raster& line, Random& random) {
  const int spacing = random.between(14, 200);
  const float darkness = random.uniform(0.1F, 0.4F);
  for (int column = random.between(0, spacing); column < line.columns; column += spacing) {
    for (int row = 0; row < line.rows; ++row) {
      line.at(row, column) = std::max(line.at(row, column), darkness);
    }
  }
}

void addNeighbour(Raster& line, const Raster& neighbour, Random& random) {
  const int drop =
      (neighbour.rows - line.rows) / 2 + random.between(25, 33) * (random.chance(0.5F) ? 1 : -1);
  const int shift = random.between(0, neighbour.columns - 1);
  forEachPixel(line, [&](float& pixel, int row, int column) {
    pixel = std::max(pixel, neighbour.value(row + drop, (column + shift) % neighbour.columns));
  });
}

}  // namespace

float Raster::interpolate(float row, float column) const {
  // The offset makes truncation round down, which is much faster than std::floor.
  constexpr int kOffset = 512;
  const int top = static_cast<int>(row + kOffset) - kOffset;
  const int left = static_cast<int>(column + kOffset) - kOffset;
  const float down = row - static_cast<float>(top);
  const float across = column - static_cast<float>(left);
  const float upper = value(top, left) * (1 - across) + value(top, left + 1) * across;
  const float lower = value(top + 1, left) * (1 - across) + value(top + 1, left + 1) * across;
  return upper * (1 - down) + lower * down;
}

Raster reshape(const Raster& line, nets::Zoom zoom, int minColumns, float amount, Random& random) {
  // Never none, because the size and slant of a line are only estimated before it is read.
  const float overall = std::lerp(0.35F, 1.F, amount);
  const float tall = zoom.tall * std::pow(random.factor(0.8F, 1.22F), overall);
  const auto width = static_cast<float>(line.columns);
  const int columns = std::max(
      minColumns,
      static_cast<int>(width * zoom.wide * std::pow(random.factor(0.78F, 1.25F), overall)));
  const float wide = static_cast<float>(columns) / width;
  const float shear = random.normal(0.15F * overall);
  const float slope = random.normal(std::min(0.035F, 3.F / width));
  const float lift = random.normal(1.2F * overall);

  const float wobble = random.uniform(0, 1.3F * amount);
  const float spacing = random.uniform(7, 14);
  Raster shaped(nets::kLineRows, columns);
  const Raster sideways = smoothNoise(shaped.rows, columns, spacing, wobble, random);
  const Raster upward = smoothNoise(shaped.rows, columns, spacing, wobble, random);
  // Children's letters differ in size, slant and footing within one word.
  const float uneven = random.uniform(0, amount);
  const Raster size = smoothNoise(1, columns, 18, 0.14F * uneven, random);
  const Raster footing = smoothNoise(1, columns, 20, 1.5F * uneven, random);
  const Raster crowding = smoothNoise(1, columns, 16, 1.8F * uneven, random);
  const Raster lean = smoothNoise(1, columns, 24, 0.12F * uneven, random);

  forEachPixel(shaped, [&](float& pixel, int row, int column) {
    const float y = static_cast<float>(row) - static_cast<float>(shaped.rows - 1) / 2;
    const float x = static_cast<float>(column) - static_cast<float>(columns - 1) / 2;
    pixel = line.interpolate(static_cast<float>(line.rows - 1) / 2 +
                                 y * (1 + size.value(0, column)) / tall + slope * x + lift +
                                 footing.value(0, column) + upward.value(row, column),
                             (width - 1) / 2 + x / wide + (shear + lean.value(0, column)) * y +
                                 crowding.value(0, column) + sideways.value(row, column));
  });
  return shaped;
}

Raster reshapeLetter(const Raster& letter, Random& random) {
  const float size = random.factor(0.9F, 1.12F);
  const float wide = random.factor(0.85F, 1.18F);
  const float turn = random.normal(0.09F);
  const float shear = random.normal(0.12F);
  const float wobble = random.uniform(0, 1.2F);
  const Raster sideways = smoothNoise(letter.rows, letter.columns, 9, wobble, random);
  const Raster upward = smoothNoise(letter.rows, letter.columns, 9, wobble, random);
  const float middle = static_cast<float>(letter.rows - 1) / 2;
  Raster shaped(letter.rows, letter.columns);
  forEachPixel(shaped, [&](float& pixel, int row, int column) {
    const float y = (static_cast<float>(row) - middle) * size;
    const float x = (static_cast<float>(column) - middle) * size * wide;
    pixel = letter.interpolate(middle + y + turn * x + upward.value(row, column),
                               middle + x + (shear - turn) * y + sideways.value(row, column));
  });
  return shaped;
}

void varyPen(Raster& line, float amount, Random& random) {
  if (random.chance(0.3F * amount)) bleed(line, random);
  if (random.chance(0.15F * amount)) threshold(line, random);
  const Raster before = line;
  const float thicken = random.chance(0.25F * amount) ? random.uniform(0, 0.8F) : 0;
  // Mostly positive, to undo the blur that reshaping adds.
  const float sharpen = random.uniform(-0.5F, 1.3F);
  const float thin = random.chance(0.3F * amount) ? random.uniform(0, 0.25F) : 0;
  const float gain =
      (random.chance(0.1F * amount) ? random.uniform(0.4F, 0.8F) : random.uniform(0.8F, 1.3F)) /
      (1 - thin);
  const Raster pressure = smoothNoise(line.rows, line.columns, random.factor(2, 16),
                                      random.uniform(0, 0.25F * amount), random);
  forEachPixel(line, [&](float& pixel, int row, int column) {
    const float up = before.value(row - 1, column);
    const float down = before.value(row + 1, column);
    const float left = before.value(row, column - 1);
    const float right = before.value(row, column + 1);
    const float darkest = std::max({pixel, up, down, left, right});
    pixel += thicken * (darkest - pixel) + sharpen * (pixel - (up + down + left + right) / 4);
    pixel = std::clamp((pixel - thin) * gain, 0.F, 1.F) *
            std::max(0.25F, 1 + pressure.value(row, column));
  });
}

void addPaper(Raster& line, const PackedImage& neighbour, float amount, Random& random) {
  if (random.chance(0.3F * amount)) {
    addRule(line, random.uniform(25, 34), random.chance(0.3F), 1.1F, random);
  }
  if (random.chance(0.12F * amount)) addRule(line, random.uniform(0, 12), false, 1.1F, random);
  // Paler than the pen, or it would be a crossing-out.
  if (random.chance(0.15F * amount)) addRule(line, random.uniform(12, 25), false, 0.6F, random);
  if (random.chance(0.04F * amount)) addUprightRule(line, random);
  if (random.chance(0.15F * amount)) addNeighbour(line, Raster(neighbour), random);
  if (random.chance(0.25F * amount)) {
    for (int speck = random.between(1, 2 + line.columns / 30); speck > 0; --speck) {
      line.pixels[random.index(line.pixels.size())] += random.uniform(0.2F, 0.8F);
    }
  }
  if (random.chance(0.5F * amount)) {
    const Raster grain = smoothNoise(line.rows, line.columns, random.uniform(1.5F, 4),
                                     random.uniform(0.02F, 0.1F), random);
    forEachPixel(line,
                 [&](float& pixel, int row, int column) { pixel += grain.value(row, column); });
  }
  for (float& pixel : line.pixels) pixel = std::clamp(pixel, 0.F, 1.F);
}

}  // namespace penmark::fitting
