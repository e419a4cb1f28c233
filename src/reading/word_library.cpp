#include "reading/word_library.h"

#include <algorithm>
#include <cmath>

namespace penmark::reading {
namespace {

/// One hand's samples of a word are mostly nearer than this, and other words further.
constexpr float kUnlikeDistance = 0.34F;
/// The log odds that a candidate gains for each unit by which it is nearer.
constexpr float kLikenessWeight = 30;

}  // namespace

void WordLibrary::learn(const std::string& word, const ink::Features& features) {
  for (auto& [key, samples] : samples_)
    std::erase_if(samples, [&](const ink::Features& sample) {
      return sample.rows() == features.rows() && sample == features;
    });
  if (lexicon::keyOf(word).empty()) return;
  std::vector<ink::Features>& samples = samples_[lexicon::keyOf(word)];
  if (samples.size() == kSamplesOfAWord) samples.erase(samples.begin());
  samples.push_back(features);
}

void WordLibrary::rerank(std::vector<lexicon::Candidate>& candidates,
                         const ink::Ink& strokes) const {
  if (std::ranges::none_of(candidates, [&](const lexicon::Candidate& candidate) {
        return samples_.contains(lexicon::keyOf(candidate.word));
      }))
    return;
  const ink::Features features = ink::featuresOf(strokes);
  double before = 0;
  double after = 0;
  for (lexicon::Candidate& candidate : candidates) {
    float nearest = kUnlikeDistance;
    if (const auto known = samples_.find(lexicon::keyOf(candidate.word)); known != samples_.end()) {
      for (const ink::Features& sample : known->second)
        nearest = std::min(nearest, ink::distanceBetween(features, sample));
    }
    before += candidate.score;
    after += candidate.score *= std::exp(kLikenessWeight * (kUnlikeDistance - nearest));
  }
  if (after == 0) return;
  for (lexicon::Candidate& candidate : candidates)
    candidate.score *= static_cast<float>(before / after);
  std::ranges::stable_sort(candidates, std::greater(), &lexicon::Candidate::score);
}

}  // namespace penmark::reading
