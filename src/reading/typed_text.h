#pragma once

#include "reading/page.h"

/// Ties a page's words to its text while a person edits that freely.
namespace penmark::reading {

/// A run of characters between spaces, and the word whose text it is part of.
struct Token {
  std::string text;
  Place place;
};

std::vector<Token> tokensOf(const Page& page);

/// Corrects the words so that the page has the tokens of `text`. Unchanged tokens at either end
/// keep their words; those between are dealt out in order. A page without words is left alone.
void applyTypedText(Page& page, std::string_view text);

}  // namespace penmark::reading
