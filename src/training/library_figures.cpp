#include "training/library_figures.h"

#include <algorithm>
#include <map>

#include "imaging/parallel.h"

namespace penmark::training {

Figures libraryFigures(const reading::Engine& engine, const std::vector<InkSample>& samples) {
  std::map<std::string, std::vector<size_t>> byWriter;
  std::vector<std::string> labels;
  for (const InkSample& sample : samples) {
    if (!comparable(sample.text).empty()) byWriter[sample.writer].push_back(labels.size());
    labels.push_back(comparable(sample.text));
  }
  const auto features = imaging::mapInParallel(
      samples, [](const InkSample& sample) { return ink::featuresOf(sample.strokes); });
  const auto pages = imaging::mapInParallel(samples, [&](const InkSample& sample) {
    return engine.readInk(sample.strokes, {reading::Extent::kWord});
  });
  Ratio without;
  Ratio with;
  Ratio nearestIsSame;
  for (const auto& [writer, own] : byWriter) {
    for (const size_t index : own) {
      reading::WordLibrary library;
      std::pair<float, bool> nearest{HUGE_VALF, false};
      bool repeated = false;
      for (const size_t other : own) {
        if (other == index) continue;
        library.learn(samples[other].text, features[other]);
        const bool same = labels[other] == labels[index];
        nearest = std::min(nearest, {ink::distanceBetween(features[index], features[other]), same});
        repeated = repeated || same;
      }
      auto candidates = pages[index].lines.empty() ? std::vector<lexicon::Candidate>()
                                                   : pages[index].lines[0].words[0].candidates;
      const auto hit = [&] {
        return !candidates.empty() && comparable(candidates[0].word) == labels[index] ? 1 : 0;
      };
      without.add(hit());
      library.rerank(candidates, samples[index].strokes);
      with.add(hit());
      if (repeated) nearestIsSame.add(nearest.second ? 1 : 0);
    }
  }
  return {{"top-1", without.percent()},
          {"with-library", with.percent()},
          {"repeated", 100 * nearestIsSame.whole / with.whole},
          {"features-alone", nearestIsSame.percent()}};
}

}  // namespace penmark::training
