#include "lexicon/candidates.h"

#include <algorithm>
#include <cmath>

#include "lexicon/ascii.h"
#include "lexicon/beam_search.h"
#include "lexicon/ctc.h"

namespace penmark::lexicon {
namespace {

constexpr size_t kMostWordsFromASearch = 10;
constexpr size_t kMostSlipReadings = 3;
constexpr size_t kLongestWord = 64;
/// The cost of each letter of a string that no dictionary holds.
constexpr double kLogUnlistedLetter = -2.6;

bool isNumber(std::string_view key) {
  const size_t end = std::min(key.find_first_not_of("0123456789-"), key.size());
  const std::string_view tail = key.substr(end);
  return end > 0 && (tail.empty() || tail == "st" || tail == "nd" || tail == "rd" || tail == "th");
}

std::string withCapitalsOf(std::string_view written, std::string word) {
  const auto capitals = std::ranges::count_if(written, isCapital);
  const auto* const first = std::ranges::find_if(written, isLetter);
  if (capitals > 1 && std::ranges::none_of(written, isSmall)) {
    std::ranges::transform(word, word.begin(), capital);
  } else if (first != written.end() && isCapital(*first)) {
    word[0] = capital(word[0]);
  }
  return word;
}

auto bestFew(const auto& found) {
  return std::span(found).first(std::min(found.size(), kMostWordsFromASearch));
}

class Gatherer {
 public:
  Gatherer(const Written& written, const Vocabulary& vocabulary)
      : written_(written), vocabulary_(vocabulary) {
    for (std::string& key : searchFreely(written.keyFrames, 8)) {
      const double likelihood = logLikelihood(written.keyFrames, key);
      evidence_.readings.push_back({std::move(key), likelihood});
    }
  }

  Evidence take() { return std::move(evidence_); }

  /// A word that is there already is only looked up.
  Evidence::Word& add(const Dictionary::Entry& entry) {
    for (Evidence::Word& word : evidence_.words) {
      if (word.entry.key == entry.key) return word;
    }
    const Dictionary::Entry* listed = vocabulary_.list.find(entry.key);
    return evidence_.words.emplace_back(Evidence::Word{
        listed != nullptr ? *listed : entry, logLikelihood(written_.keyFrames, entry.key), {}});
  }

  void addLookalikes(const Dictionary& dictionary) {
    // The less sure the letters, the more words are in the running.
    const int beamWidth = written_.logOdds > 1 ? 24 : written_.logOdds > -1 ? 64 : 200;
    const auto entries = searchDictionary(written_.keyFrames, dictionary, beamWidth);
    for (const Dictionary::Entry* entry : bestFew(entries)) add(*entry);
  }

  void addSourcesOfMisspellings(const Dictionary& dictionary) {
    for (size_t index = 0; index < std::min(evidence_.readings.size(), kMostSlipReadings);
         ++index) {
      const auto& [key, likelihood] = evidence_.readings[index];
      if (likelihood < evidence_.readings[0].logLikelihood - 2.5 || isNumber(key)) continue;
      // Far words matter only for letters that are plain to see and yet spell no word.
      const bool thorough = index == 0 && written_.logOdds > -1 && !vocabulary_.knows(key);
      const auto sources = vocabulary_.misspellings.sourcesOf(key, dictionary, thorough);
      for (const auto& [entry, logProbability] : bestFew(sources))
        add(*entry).slips.emplace(index, logProbability);
    }
  }

 private:
  const Written& written_;
  const Vocabulary& vocabulary_;
  Evidence evidence_;
};

}  // namespace

bool Vocabulary::knows(std::string_view written) const {
  const auto knowsWhole = [this](std::string_view text) {
    const std::string key = keyOf(text);
    return key.empty() || isNumber(key) || general.find(key) != nullptr ||
           list.find(key) != nullptr;
  };
  if (knowsWhole(written)) return true;
  for (size_t first = 0; first < written.size();) {
    const size_t end = std::min(written.find_first_of("-/", first), written.size());
    if (!knowsWhole(written.substr(first, end - first))) return false;
    first = end + 1;
  }
  return true;
}

Dictionary listAheadOf(const Dictionary& general, std::vector<Dictionary::Entry> entries) {
  // Together a short list outweighs the dictionary. A long one keeps the order of commonness.
  const double share = std::max(4.0 / static_cast<double>(entries.size()), 1e-4);
  for (Dictionary::Entry& entry : entries) {
    const Dictionary::Entry* common =
        general.find(keyOf(entry.key.empty() ? entry.spelling : entry.key));
    entry.logWeight = static_cast<float>(
        std::log(share + (common != nullptr ? 20 * std::exp(common->logWeight) : 0)));
  }
  return Dictionary(std::move(entries));
}

Evidence gatherEvidence(const Written& written, const Vocabulary& vocabulary) {
  const std::string key = keyOf(written.text);
  if (key.empty() || key.size() > kLongestWord) return {};
  Gatherer gatherer(written, vocabulary);
  for (const Dictionary* dictionary : {&vocabulary.list, &vocabulary.general}) {
    if (dictionary->size() == 0) continue;
    gatherer.addLookalikes(*dictionary);
    gatherer.addSourcesOfMisspellings(*dictionary);
  }
  // Numbers and compounds are right though no dictionary lists them.
  if (vocabulary.knows(written.text) && vocabulary.general.find(key) == nullptr) {
    gatherer.add({std::string(withoutOuterPunctuation(written.text)),
                  -5 - 1.3F * static_cast<float>(key.size()), key});
  }
  return gatherer.take();
}

std::vector<Candidate> rank(const Evidence& evidence, std::string_view written,
                            const Calibration& calibration, size_t count) {
  if (evidence.readings.empty()) return {};
  // Relative to the best reading, so that nothing underflows.
  const auto weigh = [&](double logPrior, double logLikelihood) {
    return std::exp(logPrior +
                    calibration.sharpness * (logLikelihood - evidence.readings[0].logLikelihood));
  };
  double total = 0;
  for (const auto& [key, likelihood] : evidence.readings) {
    total += weigh(calibration.logUnlisted + calibration.commonness * kLogUnlistedLetter *
                                                 static_cast<double>(key.size() + 1),
                   likelihood);
  }
  std::vector<std::pair<double, const Evidence::Word*>> scored;
  for (const Evidence::Word& word : evidence.words) {
    const double logPrior = calibration.commonness * word.entry.logWeight;
    double score = weigh(logPrior, word.logLikelihood);
    for (const auto& [reading, logProbability] : word.slips) {
      score += weigh(logPrior + calibration.logMisspelt + logProbability,
                     evidence.readings[reading].logLikelihood);
    }
    total += score;
    if (score > 0) scored.emplace_back(score, &word);
  }
  std::ranges::sort(scored, std::greater());
  std::vector<Candidate> candidates;
  for (const auto& [score, word] : std::span(scored).first(std::min(count, scored.size()))) {
    candidates.push_back(
        {withCapitalsOf(written, word->entry.spelling), static_cast<float>(score / total)});
  }
  return candidates;
}

}  // namespace penmark::lexicon
