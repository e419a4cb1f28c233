#pragma once

#include <vector>

#include "lexicon/frames.h"

namespace penmark::reading {

struct Sweep {
  lexicon::Frames frames;
  /// A row for each frame: the shapes that the reader sees there, before it weighs their context.
  lexicon::Frames::Matrix looks;
};

/// One hand forms a letter in one way, so a doubtful letter leans towards how those that look like
/// it in these sweeps were read. Only shapes are compared, never words. Which letter a frame shows
/// may change; whether it shows one, and its case, do not.
void leanOnLookalikes(const std::vector<Sweep*>& sweeps);

}  // namespace penmark::reading
