#pragma once

#include <ostream>

#include "reading/engine.h"
#include "training/data_sets.h"

namespace penmark::training {

/// Simpler methods beside Penmark's networks. Each trains on `train`, and prints a line of accuracy
/// and speed on `dev` for each method.

/// On MNIST's digits. The simple methods learn from the first `trainingDigits` of each.
void compareClassifiers(const reading::Engine& engine, const Path& data, size_t trainingDigits,
                        std::ostream& out);

/// On dev/pages, with the same reader after each.
void compareFinders(const reading::Engine& engine, const Path& data, std::ostream& out);

}  // namespace penmark::training
