#pragma once

#include "reading/engine.h"
#include "training/data_sets.h"
#include "training/metrics.h"

namespace penmark::training {

/// The words of dev/pages that are found and have the label as first candidate: as the pipeline
/// stands, and as one stage after another is replaced by the truth. With the true dictionary too it
/// is 100, so what the last figure lacks is the dictionary's loss.
Figures ceilingFigures(const reading::Engine& engine, const Path& dev);

}  // namespace penmark::training
