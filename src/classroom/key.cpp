#include "classroom/key.h"

#include <algorithm>
#include <set>
#include <sstream>

#include "lexicon/ascii.h"

namespace penmark::classroom {
namespace {

std::string inSmall(std::string_view text) {
  std::string letters(text);
  std::ranges::transform(letters, letters.begin(), lexicon::small);
  return letters;
}

std::string typoIn(const std::string& spelling, const lexicon::Vocabulary& vocabulary) {
  std::istringstream words(spelling);
  for (std::string word; words >> word;) {
    if (vocabulary.knows(word)) continue;
    const auto sources =
        vocabulary.misspellings.sourcesOf(lexicon::keyOf(word), vocabulary.general);
    return "“" + word + "” is not in the dictionary." +
           (sources.empty() ? "" : " Did you mean “" + sources[0].entry->spelling + "”?");
  }
  return {};
}

}  // namespace

size_t listFor(const Key& key, std::string_view group) {
  for (const std::string& wanted : {inSmall(group), std::string()}) {
    const auto found =
        std::ranges::find(key, wanted, [](const WordList& list) { return inSmall(list.group); });
    if (found != key.end()) return found - key.begin();
  }
  return 0;
}

uint32_t codeOf(std::string_view text) {
  // FNV-1a. Printed sheets carry it, so it must never change; std::hash may.
  uint32_t code = 2166136261;
  for (const char letter : text)
    code = (code ^ static_cast<uint8_t>(lexicon::small(letter))) * 16777619;
  return code;
}

uint32_t codeOf(const WordList& list) {
  std::string all;
  for (const Question& question : list.questions) all += question.spellings[0] + '\n';
  return codeOf(all);
}

float nearness(std::string_view text, const Question& question) {
  const std::string written = lexicon::keyOf(text).substr(0, 2 * kLongestAnswer);
  float best = 0;
  for (const std::string& spelling : question.spellings) {
    const std::string meant = lexicon::keyOf(spelling);
    const auto kept =
        std::ranges::count_if(lexicon::editScript(meant, written),
                              [](lexicon::Edit edit) { return edit.from == edit.to; });
    best =
        std::max(best, static_cast<float>(kept) /
                           static_cast<float>(std::max({meant.size(), written.size(), size_t{1}})));
  }
  return best;
}

std::string withoutAnswer(std::string text, const Question& question) {
  constexpr std::string_view kGap = "_____";
  constexpr std::string_view kCurlyApostrophe = "’";
  for (size_t at = 0; (at = text.find(kCurlyApostrophe, at)) != text.npos;)
    text.replace(at, kCurlyApostrophe.size(), "'");
  std::vector<std::string> spellings = question.spellings;
  spellings.push_back(question.answer);
  for (const std::string& spelling : spellings) {
    for (size_t at = 0; (at = inSmall(text).find(inSmall(spelling), at)) != text.npos; ++at) {
      // A longer word shows its spelling in its plural too, but "a" is in many words by chance.
      const size_t end = at + spelling.size();
      const bool inside = (at > 0 && lexicon::isLetterOrDigit(text[at - 1])) ||
                          (end < text.size() && lexicon::isLetterOrDigit(text[end]));
      if (!inside || spelling.size() > 3) text.replace(at, spelling.size(), kGap);
    }
  }
  return text;
}

std::vector<std::string> warningsAbout(const Key& key, const Roster& roster,
                                       const lexicon::Vocabulary& vocabulary) {
  std::vector<std::string> warnings;
  for (const WordList& list : key) {
    std::set<std::string> seen;
    for (const Question& question : list.questions) {
      const std::string& first = question.spellings[0];
      if (std::ranges::any_of(first, lexicon::isLetter) && !seen.insert(inSmall(first)).second)
        warnings.push_back("“" + question.answer + "” is in the list twice.");
      for (const std::string& spelling : question.spellings)
        warnings.push_back(typoIn(spelling, vocabulary));
    }
  }
  std::set<std::string> groups;
  for (const Pupil& pupil : roster) {
    const std::string& given = key[listFor(key, pupil.group)].group;
    if (given.empty() || inSmall(given) == inSmall(pupil.group) ||
        !groups.insert(pupil.group).second)
      continue;
    warnings.push_back(
        (pupil.group.empty() ? "Pupils in no group have" : "The group “" + pupil.group + "” has") +
        " no list, and will get that of “" + given + "”.");
  }
  std::erase(warnings, "");
  return warnings;
}

}  // namespace penmark::classroom
