#include "reading/typed_text.h"

#include <algorithm>
#include <map>
#include <span>

namespace penmark::reading {
namespace {

/// Only the `line` of each token's place is set.
std::vector<Token> split(std::string_view text) {
  std::vector<Token> tokens;
  size_t line = 0;
  bool inToken = false;
  for (const char letter : text) {
    const bool space = letter == ' ' || letter == '\n' || letter == '\t';
    if (!space && !inToken) tokens.push_back({{}, {line, 0}});
    if (!space) tokens.back().text += letter;
    line += letter == '\n' ? 1 : 0;
    inToken = !space;
  }
  return tokens;
}

/// The words that may take a token typed between two others: first any emptied ones between them,
/// then the neighbours, preferring in each case the line that it was typed in.
Place homeForInserted(const Page& page, const Token* before, const Token* after, size_t line) {
  std::vector<Place> choices = page.places();
  std::erase_if(choices, [&](Place place) {
    return (before != nullptr && place < before->place) ||
           (after != nullptr && place > after->place);
  });
  return std::ranges::min(choices, {}, [&](Place place) {
    return std::pair{place.line != line, !page.at(place).text().empty()};
  });
}

}  // namespace

std::vector<Token> tokensOf(const Page& page) {
  std::vector<Token> tokens;
  for (const Place place : page.places()) {
    for (Token& token : split(page.at(place).text()))
      tokens.push_back({std::move(token.text), place});
  }
  return tokens;
}

void applyTypedText(Page& page, std::string_view text) {
  if (page.lines.empty()) return;
  const std::vector<Token> old = tokensOf(page);
  std::vector<Token> typed = split(text);
  const size_t shorter = std::min(old.size(), typed.size());
  size_t head = 0;
  while (head < shorter && old[head].text == typed[head].text) ++head;
  size_t tail = 0;
  while (head + tail < shorter &&
         old[old.size() - 1 - tail].text == typed[typed.size() - 1 - tail].text)
    ++tail;
  const size_t oldEnd = old.size() - tail;

  std::map<Place, std::string> texts;
  for (size_t index = 0; index < typed.size(); ++index) {
    Place place;
    if (index >= typed.size() - tail) {
      place = old[index + old.size() - typed.size()].place;
    } else if (index < head || oldEnd > head) {
      place = old[std::min(index, oldEnd - 1)].place;
    } else {
      place = homeForInserted(page, head > 0 ? &old[head - 1] : nullptr,
                              tail > 0 ? &old[oldEnd] : nullptr, typed[head].place.line);
    }
    texts[place] += (texts[place].empty() ? "" : " ") + typed[index].text;
  }
  for (const Place place : page.places()) {
    if (texts[place] != page.at(place).text()) page.at(place).corrected = texts[place];
  }
}

}  // namespace penmark::reading
