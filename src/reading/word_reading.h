#pragma once

#include "reading/engine.h"

namespace penmark::reading {

/// Handwriting that is first read at lower log odds is swept again.
inline constexpr double kDoubtfulLogOdds = 1;

/// The probability that the character shows in none of the frames.
float chanceWithout(char character, const lexicon::Frames& frames);

/// The letters in one word's frames.
lexicon::Written writtenIn(const lexicon::Frames& frames);

/// The same, with the letter-by-letter reader where the engine's method calls for it.
lexicon::Written writtenIn(const Engine& engine, const WordFrames& seen);

/// What is written, how surely, and what may be meant. `written` is empty if nothing is there.
Word readWord(const Engine& engine, const WordFrames& seen, const ReadOptions& options);

}  // namespace penmark::reading
