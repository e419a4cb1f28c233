#pragma once

#include <vector>

#include "fitting/augment.h"
#include "fitting/mix.h"

namespace penmark::fitting {

/// Augmented samples side by side, so that a batch has one shape and little padding.
struct Strip {
  struct Piece {
    int firstFrame = 0;
    int frames = 0;
    std::string label;
    bool foreign = false;
  };
  Raster raster;
  std::vector<Piece> pieces;
};

class StripMaker {
 public:
  StripMaker(std::vector<Pack> packs, const FitOptions& options)
      : mix_(std::move(packs), options), zoomed_(options.zoomed) {}

  Strip make(int frames, Random& random) const;

 private:
  Mix mix_;
  bool zoomed_;
};

}  // namespace penmark::fitting
