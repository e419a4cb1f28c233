#pragma once

#include <vector>

#include "lexicon/dictionary.h"
#include "lexicon/letter_tree.h"

/// Prefix beam search, over CTC frames or a tree of letters. After each frame or piece it keeps the
/// prefixes with the highest
///   log P(prefix | frames so far) + 0.6 × log weight of the commonest word with that prefix.
namespace penmark::lexicon {

/// The likeliest strings of any letters, best first. No dictionary has a say.
std::vector<std::string> searchFreely(const Frames& frames, int beamWidth);
std::vector<std::string> searchFreely(const LetterTree& tree, int beamWidth);

/// The likeliest dictionary words, best first. The frames' alphabet is within kKeyAlphabet.
std::vector<const Dictionary::Entry*> searchDictionary(const Frames& frames,
                                                       const Dictionary& dictionary, int beamWidth);

std::vector<const Dictionary::Entry*> searchDictionary(const LetterTree& tree,
                                                       const Dictionary& dictionary, int beamWidth);

}  // namespace penmark::lexicon
