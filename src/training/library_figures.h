#pragma once

#include "reading/engine.h"
#include "training/data_sets.h"
#include "training/metrics.h"

namespace penmark::training {

/// Top-1 without and with a word library that holds each writer's other samples; and for the
/// samples whose text that writer has twice, how often the nearest other sample has the same text.
Figures libraryFigures(const reading::Engine& engine, const std::vector<InkSample>& samples);

}  // namespace penmark::training
