#pragma once

#include "reading/phrase.h"

namespace penmark::reading {

/// The letters in one word's frames.
lexicon::Written writtenIn(const lexicon::Frames& frames);

/// What is written, how surely, and what may be meant. `written` is empty if nothing is there.
Word readWord(const WordFrames& seen, const lexicon::Vocabulary& vocabulary,
              const lexicon::Calibration& calibration, size_t candidates);

}  // namespace penmark::reading
