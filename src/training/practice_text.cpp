#include "training/practice_text.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <string_view>

#include "formats/scowl.h"
#include "nets/reader_shape.h"
#include "training/data_sets.h"

namespace penmark::training {
namespace {

constexpr std::string_view kSmallLetters = "abcdefghijklmnopqrstuvwxyz";

char capital(char letter) {
  return static_cast<char>(std::toupper(letter));
}

std::string number(Random& random) {
  const auto digits = [&](int most) {
    std::string text(random.between(1, most), '0');
    for (char& digit : text) digit = static_cast<char>('0' + random.between(0, 9));
    return text;
  };
  std::string first = digits(random.chance(0.5F) ? 2 : 5);
  switch (random.between(0, 7)) {
    case 0: return digits(2) + random.pick(std::string_view(".,:/-+=")) + digits(3);
    case 1: return digits(2) + random.pick(std::string_view("...)%"));
    case 2: return random.chance(0.3F) ? random.pick(std::string_view("$#")) + first : first + ".";
    default: return first;
  }
}

}  // namespace

std::string withSlip(std::string word, Random& random) {
  const size_t place = random.index(word.size());
  switch (random.between(word.size() > 2 ? 0 : 2, 4)) {
    case 0: return word.erase(place, 1);
    case 1: std::swap(word[place], word[place == 0 ? 1 : place - 1]); return word;
    case 2: return word.insert(place, 1, word[place]);
    case 3: return word.insert(place, 1, random.pick(kSmallLetters));
    default: word[place] = random.pick(kSmallLetters); return word;
  }
}

PracticeText::PracticeText(std::vector<std::string> misspellings)
    : misspellings_(std::move(misspellings)) {
  for (auto& [text, level] : formats::readScowl()) {
    if (level > 50 || text.size() > 12 || (level > 10 && text.ends_with("'s"))) continue;
    if (level <= 10 || (level <= 35 && text.size() <= 4)) commonWords_.push_back(text);
    allWords_.push_back(std::move(text));
  }
  for (auto* words : {&commonWords_, &allWords_, &misspellings_}) {
    std::erase_if(*words, [](const std::string& word) {
      return word.empty() || word.find_first_not_of(nets::kAlphabet) != std::string::npos;
    });
  }
}

std::string PracticeText::letters(Random& random) const {
  const float kind = random.uniform(0, 1);
  if (kind < 0.3F) return random.pick(commonWords_);
  if (kind < 0.45F) return random.pick(allWords_);
  if (kind < 0.6F && !misspellings_.empty()) return random.pick(misspellings_);
  if (kind < 0.85F) return withSlip(random.pick(commonWords_), random);
  std::string text(random.between(1, 6), ' ');
  for (char& letter : text) letter = random.pick(kSmallLetters);
  return text;
}

std::string PracticeText::word(Random& random) const {
  if (random.chance(0.09F)) return number(random);
  std::string text = letters(random);
  if (random.chance(0.06F)) std::ranges::transform(text, text.begin(), capital);
  if (random.chance(0.17F)) text[0] = capital(text[0]);
  if (random.chance(0.03F)) {
    char& letter = text[random.index(text.size())];
    letter = capital(letter);
  }
  if (random.chance(0.03F)) text += random.pick(std::array{"'s", "'t", "'ll", "'d", "'m", "'re"});
  if (random.chance(0.025F))
    text += random.pick(std::string_view("------//&+=*@")) + letters(random);
  if (random.chance(0.12F)) text += random.pick(std::string_view(".....,,,,!!??::;"));
  if (random.chance(0.02F)) return '"' + text + '"';
  return random.chance(0.015F) ? '(' + text + ')' : text;
}

std::string PracticeText::asInAStory(Random& random) const {
  std::string text = random.pick(random.chance(0.6F) ? commonWords_ : allWords_);
  if (random.chance(0.2F))
    text = misspellings_.empty() || random.chance(0.4F) ? withSlip(text, random)
                                                        : random.pick(misspellings_);
  std::erase_if(text, [](char letter) { return std::isalpha(letter) == 0; });
  if (text.empty()) return "I";
  if (random.chance(0.08F)) text[0] = capital(text[0]);
  return text;
}

std::string PracticeText::phrase(int words, Random& random) const {
  std::string text = word(random);
  // Among words, a bare stem is far more often this than a 1.
  while (--words > 0) text += random.chance(0.06F) ? " I " + word(random) : ' ' + word(random);
  return text;
}

PracticeText practiceTextFrom(const std::filesystem::path& train) {
  std::vector<std::string> misspellings;
  for (const Row& row : readTable(train / "misspellings.tsv"))
    misspellings.push_back(toLabel(row.at("misspelling")));
  return PracticeText(std::move(misspellings));
}

}  // namespace penmark::training
