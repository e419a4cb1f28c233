#pragma once

#include "reading/page.h"

/// What a person does to a page. A word whose box changes is left unread, for the engine to fill
/// in.
namespace penmark::reading {

/// Puts the word in the line that it lies in, or in a new one.
Place insertWord(Page& page, Word word);

Place drawBox(Page& page, const cv::Rect2f& box);
Place moveBox(Page& page, Place place, const cv::Rect2f& box);
void removeBox(Page& page, Place place);

/// `share` of the box's upright width goes to the first of the two words.
void splitBox(Page& page, Place place, float share);

/// Does nothing to the last word of a line.
void mergeWithNext(Page& page, Place place);

/// Corrects the word to a candidate, keeping the punctuation around its letters.
void takeCandidate(Word& word, size_t index);

/// A new reading of a scan, with all that a person did to the old one put back.
Page withPersonsWork(Page fresh, const Page& old);

/// A new reading of a canvas, keeping the corrections of words whose ink has not changed.
Page withCorrectionsOfSameInk(Page fresh, const Page& old);

}  // namespace penmark::reading
