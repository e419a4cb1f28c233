#pragma once

#include <ostream>

#include "reading/engine.h"
#include "training/data_sets.h"
#include "training/metrics.h"

namespace penmark::training {

const std::vector<std::string>& evaluationSets();

/// Measures the engine on one of those sets under `dev`, listing its mistakes to `mistakes`.
Figures evaluate(const reading::Engine& engine, const Path& dev, const std::string& set,
                 std::ostream& mistakes);

}  // namespace penmark::training
