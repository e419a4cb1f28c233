#pragma once

#include "ink/stroke.h"
#include "reading/phrase.h"
#include "reading/word_detection.h"

/// Each function gives phrases in reading order.
namespace penmark::reading {

/// In pixels at 150 dpi: a little under 1 mm.
inline constexpr float kLeastLetterHeight = 5;

/// What an input is known to hold.
enum class Extent { kPage, kLine, kWord };

/// The phrases of a level page's lines. Of more than `most`, the widest are kept.
std::vector<Phrase> phrasesOnPage(const cv::Mat1b& grey, const SortedInk& ink,
                                  const std::vector<imaging::Group>& lines, size_t most = SIZE_MAX);

/// Groups some of the page's components into lines. Throws std::runtime_error if there are far
/// more of them than writing ever has.
std::vector<imaging::Group> linesOfComponents(const imaging::Components& ink,
                                              imaging::Group members);

/// A picture of one line or word, which gives one phrase, or none if it is blank.
std::vector<Phrase> phrasesInCrop(const cv::Mat1b& grey, Extent extent);

/// The strokes of each line, from the top, whatever the order in which they were made.
std::vector<ink::Ink> linesOfInk(const ink::Ink& strokes);

/// Ink of one line or word.
std::vector<Phrase> phrasesInInk(const ink::Ink& strokes, Extent extent);

}  // namespace penmark::reading
