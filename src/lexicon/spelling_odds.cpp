#include "lexicon/spelling_odds.h"

#include <algorithm>
#include <cmath>
#include <map>

#include "lexicon/ascii.h"
#include "lexicon/beam_search.h"
#include "lexicon/ctc.h"
#include "lexicon/written.h"

namespace penmark::lexicon {
namespace {

/// Shares of all wrong answers. Each is spread over the slips of its kind that a word allows.
constexpr double kDropped = 0.2;
constexpr double kDoubled = 0.1;
constexpr double kSwapped = 0.1;
constexpr double kAnyLetter = 0.1;
/// The reader tends to take a doubled letter for one, so a faint sign of two counts for more.
constexpr double kDoubleOverlooked = 10;
/// For each real word that is one slip away: pupils mishear, and confuse words that sound alike.
constexpr double kRealWord = 0.02;
/// For any string at all, so that a plain reading is never outweighed for being unusual.
constexpr double kAnyString = 3e-4;
/// Under 1, because the reader is too sure of itself.
constexpr double kVerdictSharpness = 0.875;

using Rivals = std::map<std::string, double>;

/// The letters that show anywhere in the frames, however faintly.
std::string lettersSeen(const Frames& frames) {
  std::string seen = frames.alphabet;
  std::erase_if(seen, [&](char letter) {
    return frames.probabilities.col(frames.columnOf(letter)).maxCoeff() < 1e-4F;
  });
  return seen;
}

void addNearMisses(const std::string& spelling, const std::string& letters, Rivals& rivals) {
  const auto size = static_cast<double>(spelling.size());
  for (size_t place = 0; place <= spelling.size(); ++place) {
    const auto with = [&](size_t removed, const std::string& added) -> double& {
      return rivals[std::string(spelling).replace(place, removed, added)];
    };
    for (const char letter : letters) {
      with(0, {letter}) += kAnyLetter / 26 / size;
      if (place < spelling.size()) with(1, {letter}) += kAnyLetter / 26 / size;
    }
    if (place == spelling.size()) break;
    // Apostrophes, hyphens, spaces and capitals are forgotten far more often than letters.
    with(1, "") += isLetterOrDigit(spelling[place]) ? kDropped / size : kDropped;
    with(1, {small(spelling[place])}) += kDropped;
    with(0, {spelling[place]}) += kDoubleOverlooked * kDoubled / size;
    if (place + 1 < spelling.size())
      with(2, {spelling[place + 1], spelling[place]}) += kSwapped / size;
  }
}

/// In a word, a 0 is an o and a 1 is an l; in a number it is the other way round.
void mergeLookalikes(Frames& frames, bool intoDigits) {
  for (const auto& [digit, letter] :
       {std::pair{'0', 'o'}, {'1', 'l'}, {'5', 's'}, {'2', 'z'}, {'9', 'g'}, {'6', 'b'}}) {
    auto from = frames.probabilities.col(frames.columnOf(intoDigits ? letter : digit));
    frames.probabilities.col(frames.columnOf(intoDigits ? digit : letter)) += from;
    from = 0;
  }
}

}  // namespace

std::string answerForm(std::string_view text, bool matchCase) {
  const auto counts = [](char letter) {
    return isLetterOrDigit(letter) ||
           std::string_view("'-%$").find(letter) != std::string_view::npos;
  };
  while (!text.empty() && !counts(text.front())) text.remove_prefix(1);
  while (!text.empty() && !counts(text.back())) text.remove_suffix(1);
  std::string form;
  for (const char letter : text) {
    if (letter != ' ' || !form.ends_with(' ')) form += matchCase ? letter : small(letter);
  }
  return form;
}

Frames answerFrames(const Frames& frames, const Expected& expected) {
  std::string all;
  std::string first;
  std::string last;
  for (const std::string& spelling : expected.spellings) {
    const std::string form = answerForm(spelling, expected.matchCase);
    all += form;
    first += form.substr(0, 1);
    if (!form.empty()) last += form.back();
  }
  const bool digits = std::ranges::any_of(all, isDigit);
  const bool letters = std::ranges::any_of(all, isLetter);
  std::string marks = digits ? "'-./:" : "'-";
  for (const char letter : all) {
    if (!isLetterOrDigit(letter) && marks.find(letter) == marks.npos) marks += letter;
  }
  std::string alphabet = frames.alphabet;
  std::erase_if(alphabet, [&](char letter) {
    return isLetterOrDigit(letter) ? isCapital(letter) && !expected.matchCase
                                   : marks.find(letter) == marks.npos;
  });
  Frames folded = fold(frames, alphabet);
  if (digits != letters) mergeLookalikes(folded, digits);
  const auto without = [&](std::string_view kept) {
    std::string dropped = marks;

    std::erase_if(dropped, [&](char mark) { return kept.find(mark) != kept.npos; });
    return dropped;
  };
  // A minus sign changes a number.
  dropOuterMarks(folded, bestPath(folded), without(letters ? first : first + "-"), without(last));
  return folded;
}

SpellingOdds weighSpelling(std::span<const Frames> views,
                           const std::optional<SecondOpinion>& second, const Expected& expected,
                           const Vocabulary& vocabulary) {
  Rivals rivals;
  for (const Frames& frames : views) {
    for (std::string& reading : searchFreely(frames, 8)) rivals.emplace(std::move(reading), 0);
  }
  // The second reader's favourite loses nothing by it, so that it stays above the floor.
  double favourite = second ? -HUGE_VAL : 0;
  if (second) {
    for (std::string& reading : searchFreely(second->tree, 8)) {
      favourite = std::max(favourite, second->fused(reading, 0));
      rivals.emplace(std::move(reading), 0);
    }
  }
  SpellingOdds odds;
  double likeliest = -HUGE_VAL;
  const auto weigh = [&](const std::string& text) {
    const double swept = meanLogLikelihood(views[0], views.subspan(1), text);
    const double likelihood =
        second ? std::max(second->fused(text, swept) - favourite, kLogLeastLikelihood) : swept;
    if (likelihood > likeliest) std::tie(likeliest, odds.reading) = std::pair{likelihood, text};
    return std::exp(kVerdictSharpness * likelihood);
  };

  std::map<std::string, double> right;
  for (const std::string& spelling : expected.spellings)
    right[answerForm(spelling, expected.matchCase)] = 0;
  double forRight = 0;
  for (auto& [spelling, weight] : right) forRight += weight = weigh(spelling);
  odds.spelling =
      std::ranges::max_element(right, {}, [](const auto& item) { return item.second; })->first;
  addNearMisses(odds.spelling, lettersSeen(views[0]), rivals);

  std::vector<std::pair<double, const Rivals::value_type*>> weighed;
  for (const auto& rival : rivals) {
    if (!right.contains(rival.first)) weighed.emplace_back(weigh(rival.first), &rival);
  }
  std::ranges::stable_sort(weighed, std::greater(), [](const auto& item) { return item.first; });
  double forWrong = 0;
  for (const auto& [weight, rival] : weighed) {
    if (weight < forWrong * 1e-2) break;
    const auto& [text, slip] = *rival;
    const double real = slip > 0 && vocabulary.general.find(keyOf(text)) != nullptr ? kRealWord : 0;
    const double usual =
        std::exp(vocabulary.misspellings.logProbability(keyOf(text), keyOf(odds.spelling)));
    forWrong +=
        weight * (slip + real + kAnyString + (keyOf(text) == keyOf(odds.spelling) ? 0 : usual));
  }
  odds.logOdds = std::log(forRight / forWrong);
  return odds;
}

}  // namespace penmark::lexicon
