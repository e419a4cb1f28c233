#pragma once

#include <functional>

#include "fitting/pack_file.h"
#include "training/packs.h"
#include "training/practice_text.h"

namespace penmark::training {

/// Fills the pack with `count` samples, each from its own seed, and writes it to the output folder
/// as `file`. Samples without a label are left out.
void makePack(const PackOptions& options, const Path& file, fitting::Pack pack, double count,
              const std::function<fitting::Sample(size_t index, Random&)>& make, std::ostream& log);

}  // namespace penmark::training
