#pragma once

#include "imaging/clean_page.h"
#include "ink/stroke.h"
#include "reading/phrase.h"

/// Each function gives phrases in reading order.
namespace penmark::reading {

/// What an input is known to hold.
enum class Extent { kPage, kLine, kWord };

/// Groups the page's connected components. Boxes are in the clean page's pixels.
std::vector<Phrase> phrasesFromComponents(const imaging::CleanPage& page);

/// A picture of one line or word, which gives one phrase, or none if it is blank.
std::vector<Phrase> phrasesInCrop(const cv::Mat1b& grey, Extent extent);

std::vector<Phrase> phrasesInInk(const ink::Ink& strokes, Extent extent);

}  // namespace penmark::reading
