#pragma once

#include <functional>

#include "reading/phrase_finding.h"

namespace penmark::reading {

/// How many letters stand in confidently read words of three letters or more. Writing that is
/// sideways or upside down has very few.
float legibleLetters(const std::vector<Line>& lines);

/// True if so much is legible that the page must be upright.
bool isPlainlyUpright(const std::vector<Line>& lines);

/// The quarter turns clockwise after which a few of the page's longest phrases read best.
/// 0 unless another way is far better.
int bestQuarterTurns(const imaging::CleanPage& page,
                     const std::function<std::vector<Line>(const std::vector<Phrase>&)>& read);

}  // namespace penmark::reading
