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
constexpr float kLogCommonestAlone = -7.5;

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
    for (const auto& [likelihood, key] : written.readings())
      evidence_.readings.push_back({key, likelihood, vocabulary.knows(key)});
  }

  Evidence take() { return std::move(evidence_); }

  /// A word that is there already is only looked up.
  Evidence::Word& add(const Dictionary::Entry& entry) {
    for (Evidence::Word& word : evidence_.words) {
      if (word.entry.key == entry.key) return word;
    }
    const Dictionary::Entry* listed = vocabulary_.list.find(entry.key);
    Evidence::Word word{
        listed != nullptr ? *listed : entry, written_.logLikelihoodOf(entry.key), {}};
    if (listed == nullptr && vocabulary_.alone)
      word.entry.logWeight = std::min(word.entry.logWeight, kLogCommonestAlone);
    return evidence_.words.emplace_back(std::move(word));
  }

  void addLookalikes(const Dictionary& dictionary) {
    // The less sure the letters, the more words are in the running.
    const int beamWidth = written_.logOdds > 1 ? 24 : written_.logOdds > -1 ? 64 : 200;
    const auto addFrom = [&](const auto& seen) {
      const auto entries = searchDictionary(seen, dictionary, beamWidth);
      for (const Dictionary::Entry* entry : bestFew(entries)) add(*entry);
    };
    if (!written_.second || written_.second->sweepWeight > 0) addFrom(written_.keyFrames);
    if (written_.second) addFrom(written_.second->tree);
  }

  void addSourcesOfMisspellings(const Dictionary& dictionary) {
    for (size_t index = 0; index < std::min(evidence_.readings.size(), kMostSlipReadings);
         ++index) {
      const auto& [key, likelihood, isAWord] = evidence_.readings[index];
      if (likelihood < evidence_.readings[0].logLikelihood - 2.5 || isNumber(key)) continue;
      // Far words matter only for letters that are plain to see and yet spell no word.
      const bool thorough = index == 0 && written_.logOdds > -1 && !isAWord;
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

Evidence gatherEvidence(const Written& written, const Vocabulary& vocabulary, bool mayBeMisspelt) {
  const std::string key = keyOf(written.text);
  if (key.empty() || key.size() > kLongestWord) return {};
  Gatherer gatherer(written, vocabulary);
  for (const Dictionary* dictionary : {&vocabulary.list, &vocabulary.general}) {
    if (dictionary->size() == 0) continue;
    gatherer.addLookalikes(*dictionary);
    if (mayBeMisspelt) gatherer.addSourcesOfMisspellings(*dictionary);
  }
  // Numbers and compounds are right though no dictionary lists them.
  if (vocabulary.knows(written.text) && vocabulary.general.find(key) == nullptr) {
    gatherer.add({std::string(withoutOuterPunctuation(written.text)),
                  -5 - 1.3F * static_cast<float>(key.size()), key});
  }
  return gatherer.take();
}

std::vector<ScoreParts> scoreParts(const Evidence& evidence, const Calibration& calibration,
                                   size_t count) {
  if (evidence.readings.empty()) return {};
  // Relative to the best reading, so that nothing underflows.
  const auto weigh = [&](double logPrior, double logLikelihood) {
    return std::exp(logPrior +
                    calibration.sharpness * (logLikelihood - evidence.readings[0].logLikelihood));
  };
  double total = 0;
  for (const auto& [key, likelihood, isAWord] : evidence.readings) {
    total += weigh(
        calibration.logUnlisted + calibration.logUnlistedLetter * static_cast<double>(key.size()),
        likelihood);
  }
  std::vector<ScoreParts> scored;
  for (const Evidence::Word& word : evidence.words) {
    const double logPrior = calibration.commonness * word.entry.logWeight +
                            calibration.logEachLetter * static_cast<double>(word.entry.key.size());
    ScoreParts parts{&word, weigh(logPrior, word.logLikelihood)};
    for (const auto& [index, logProbability] : word.slips) {
      const Evidence::Reading& reading = evidence.readings[index];
      parts.asMisspelt += weigh(logPrior + calibration.logMisspelt +
                                    (reading.isAWord ? calibration.logMisspeltAsAWord : 0) +
                                    calibration.slipSharpness * logProbability,
                                reading.logLikelihood);
    }
    total += parts.score();
    if (parts.score() > 0) scored.push_back(parts);
  }
  std::ranges::stable_sort(scored, std::greater(), &ScoreParts::score);
  scored.resize(std::min(count, scored.size()));
  for (ScoreParts& parts : scored)
    parts = {parts.word, parts.asSpelt / total, parts.asMisspelt / total};
  return scored;
}

std::vector<Candidate> rank(const Evidence& evidence, std::string_view written,
                            const Calibration& calibration, size_t count) {
  std::vector<Candidate> candidates;
  for (const ScoreParts& parts : scoreParts(evidence, calibration, count))
    candidates.push_back(
        {withCapitalsOf(written, parts.word->entry.spelling), static_cast<float>(parts.score())});
  return candidates;
}

}  // namespace penmark::lexicon
