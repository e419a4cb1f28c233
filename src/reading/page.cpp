#include "reading/page.h"

#include <algorithm>

#include "lexicon/ascii.h"

namespace penmark::reading {

std::string Line::text() const {
  std::string text;
  for (const Word& word : words) text += (text.empty() ? "" : " ") + word.written;
  return text;
}

std::string Page::text() const {
  std::string text;
  for (const Line& line : lines) text += line.text() + '\n';
  return text;
}

std::string withWordReplaced(std::string_view written, std::string_view word) {
  const auto* const first = std::ranges::find_if(written, lexicon::isLetterOrDigit);
  if (first == written.end()) return std::string(word);
  const auto last = std::find_if(written.rbegin(), written.rend(), lexicon::isLetterOrDigit);
  return std::string(written.begin(), first).append(word).append(last.base(), written.end());
}

}  // namespace penmark::reading
