#pragma once

#include <vector>

#include "fitting/packed_image.h"
#include "fitting/random.h"
#include "nets/reader_shape.h"
#include "nets/zoom.h"

namespace penmark::fitting {

/// Lines are packed with spare rows above and below, which distortion may bring into view.
inline constexpr int kPackedLineRows = nets::kLineRows + 8;

/// Row-major; 0 is paper and 1 is ink.
struct Raster {
  int rows = 0;
  int columns = 0;
  std::vector<float> pixels;

  Raster() = default;
  Raster(int rowCount, int columnCount)
      : rows(rowCount), columns(columnCount), pixels(static_cast<size_t>(rows) * columns) {}
  explicit Raster(const PackedImage& image)
      : rows(image.rows), columns(image.columns), pixels(image.unpack()) {}

  float& at(int row, int column) { return pixels[static_cast<size_t>(row) * columns + column]; }
  /// Paper outside the edges.
  float value(int row, int column) const {
    const bool inside = row >= 0 && row < rows && column >= 0 && column < columns;
    return inside ? pixels[static_cast<size_t>(row) * columns + column] : 0;
  }
  float interpolate(float row, float column) const;
};

/// The line as another hand might shape it: kLineRows high, and at least `minColumns` wide.
/// Here and below, `amount` runs from 0 for the mildest change to 1 for the strongest.
Raster reshape(const Raster& line, nets::Zoom zoom, int minColumns, float amount, Random& random);

/// One character, turned, stretched and bent a little.
Raster reshapeLetter(const Raster& letter, Random& random);

/// Varies the pen's weight and pressure.
void varyPen(Raster& line, float amount, Random& random);

/// Adds what a crop from a page carries: ruled lines, tails of `neighbour`, specks and grain.
void addPaper(Raster& line, const PackedImage& neighbour, float amount, Random& random);

}  // namespace penmark::fitting
