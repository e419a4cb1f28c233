#pragma once

#include "fitting/fit.h"
#include "fitting/pack_file.h"
#include "fitting/random.h"

namespace penmark::fitting {

/// A run's packs of writing, drawn from so that each fills its share of the columns.
class Mix {
 public:
  struct Source {
    Pack pack;
    float distortion = 1;
    bool foreign = false;
  };

  /// Throws if a label has a character outside the alphabet, or the options name no pack.
  Mix(std::vector<Pack> packs, const FitOptions& options);

  const Source& draw(Random& random) const;

 private:
  std::vector<Source> sources_;
  std::vector<double> drawWeights_;
};

}  // namespace penmark::fitting
