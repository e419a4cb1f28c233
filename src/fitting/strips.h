#pragma once

#include <vector>

#include "fitting/augment.h"
#include "fitting/fit.h"
#include "fitting/pack_file.h"

namespace penmark::fitting {

/// Augmented samples side by side, so that a batch has one shape and little padding.
struct Strip {
  struct Piece {
    int firstFrame = 0;
    int frames = 0;
    std::vector<int64_t> classes;
  };
  Raster raster;
  std::vector<Piece> pieces;
};

/// Draws from packs of lines so that each fills its share of the columns.
class StripMaker {
 public:
  /// Throws if a label has a character outside the alphabet.
  StripMaker(std::vector<Pack> packs, const FitOptions& options);

  Strip make(int frames, Random& random) const;

 private:
  std::vector<Pack> packs_;
  float distortion_;
  bool zoomed_;
  std::vector<double> drawWeights_;
};

}  // namespace penmark::fitting
