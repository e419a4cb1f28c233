#pragma once

#include "reading/engine.h"
#include "training/data_sets.h"

namespace penmark::training {

/// Chooses the calibration's six numbers by a search for the least log loss on the word sets
/// under `dev`. Nothing is trained on them.
lexicon::Calibration calibrate(const reading::Engine& engine, const Path& dev);

/// The engine's calibration, with the thresholds of verdicts set on the answers under `dev`.
lexicon::Calibration withThresholds(const reading::Engine& engine, const Path& dev);

/// Learns how people misspell from the pairs under `train`.
std::vector<lexicon::Rule> learnMisspellings(const Path& train);

}  // namespace penmark::training
