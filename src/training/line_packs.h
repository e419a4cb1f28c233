#pragma once

#include <ostream>

#include "training/data_sets.h"

namespace penmark::training {

struct PackOptions {
  /// The folder of unpacked data. Only its `train` folder is read.
  Path data;
  Path output;
  /// Scales the number of synthetic samples.
  double synthetic = 1;
  uint64_t seed = 1;
};

/// Writes one ".lines" pack for each source of words and lines.
void packLines(const PackOptions& options, std::ostream& log);

}  // namespace penmark::training
