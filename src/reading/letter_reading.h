#pragma once

#include <optional>

#include "imaging/letter_cuts.h"
#include "lexicon/letter_tree.h"
#include "nets/letter_classifier.h"

namespace penmark::reading {

/// Which reader gives the letters. The swept one always finds the spaces and crossings-out.
enum class Method { kAuto, kSweep, kLetters, kBoth };

/// The classifier's probabilities for each picture, with "not a character" in the blank's place.
lexicon::Frames classifyLetters(const nets::LetterClassifier& classifier,
                                const std::vector<cv::Mat1b>& inks);

/// Classifies every run of pieces.
lexicon::LetterTree letterTreeOf(const nets::LetterClassifier& classifier,
                                 const imaging::CutInk& cut);

/// Nothing if the method has no use for one, or the ink is no word. `separate` says that the
/// characters are likely to stand apart, as in a number, where this reader is at its best.
std::optional<lexicon::SecondOpinion> secondOpinion(const nets::LetterClassifier& classifier,
                                                    Method method, const cv::Mat1b& ink,
                                                    bool separate);

}  // namespace penmark::reading
