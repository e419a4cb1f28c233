#pragma once

#include "reading/engine.h"
#include "training/data_sets.h"
#include "training/metrics.h"
#include "training/spelling_cases.h"

namespace penmark::training {

/// The classifier on dev/characters: digits among the digit classes, and letters among the letter
/// classes with case folded.
Figures characterFigures(const reading::Engine& engine, const Path& dev);

/// Numbers of two to six digits that are read exactly: from MNIST's test digits, touching in every
/// other number, and from dev writers' pen digits.
Figures numberFigures(const reading::Engine& engine, const Path& dev, std::ostream& mistakes);

/// Such numbers, and single pen letters, each against its own text or one that differs in a place.
std::vector<SpellingCase> shortAnswerCases(const reading::Engine& engine, const Path& dev);

}  // namespace penmark::training
