#pragma once

#include <span>
#include <vector>

#include "lexicon/frames.h"

/// A path takes one column from each frame. It spells the text that is left when repeats are
/// merged and blanks dropped.
namespace penmark::lexicon {

/// The logarithm of the summed probability of all paths that spell `text`; -infinity if none do.
double logLikelihood(const Frames& frames, std::string_view text);

/// The frames, from `first` up to `end`, in which a path shows one letter.
struct Span {
  char letter = 0;
  int first = 0;
  int end = 0;
};

/// The letters of the likeliest path.
std::vector<Span> bestPath(const Frames& frames);

/// Forced alignment: the letters of the likeliest path that spells `text`. Empty if none does.
std::vector<Span> align(const Frames& frames, std::string_view text);

/// A narrow view may have too few frames for a text, which says little against it.
inline constexpr double kLogLeastLikelihood = -50;

/// Over views of the same writing, none of which counts for less than kLogLeastLikelihood.
double meanLogLikelihood(const Frames& first, std::span<const Frames> others,
                         std::string_view text);

}  // namespace penmark::lexicon
