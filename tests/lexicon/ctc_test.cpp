#include "lexicon/ctc.h"

#include <map>

#include "lexicon/beam_search.h"
#include "tests/lexicon/frames_for_tests.h"

namespace penmark::lexicon {
namespace {

struct Paths {
  double sum = 0;
  double best = 0;
};

/// Every path, by the text that it spells.
std::map<std::string, Paths> enumerate(const Frames& frames) {
  std::map<std::string, Paths> texts;
  for (int path = 0; path < std::pow(4, frames.count()); ++path) {
    std::string text;
    double probability = 1;
    for (int frame = 0, rest = path, previous = 0; frame < frames.count(); ++frame, rest /= 4) {
      const int column = rest % 4;
      probability *= frames.probabilities(frame, column);
      if (column != 0 && column != previous) text += frames.alphabet[column - 1];
      previous = column;
    }
    texts[text].sum += probability;
    texts[text].best = std::max(texts[text].best, probability);
  }
  return texts;
}

TEST(Ctc, LikelihoodEqualsTheSumOverAllPaths) {
  samples::expectProperty([] {
    const Frames frames = anyFrames();
    for (const auto& [text, paths] : enumerate(frames))
      RC_ASSERT(std::abs(logLikelihood(frames, text) - std::log(paths.sum)) < 1e-5);
  });
}

TEST(Ctc, AlignmentIsTheLikeliestPath) {
  samples::expectProperty([] {
    const Frames frames = anyFrames();
    for (const auto& [text, paths] : enumerate(frames)) {
      Eigen::ArrayXf taken = frames.probabilities.col(0);
      for (const Span& span : align(frames, text)) {
        const int size = span.end - span.first;
        taken.segment(span.first, size) =
            frames.probabilities.col(frames.columnOf(span.letter)).segment(span.first, size);
      }
      RC_ASSERT(std::abs(taken.prod() / paths.best - 1) < 1e-4);
    }
  });
}

TEST(Ctc, WideBeamFindsTheLikeliestText) {
  samples::expectProperty([] {
    const Frames frames = anyFrames();
    const auto texts = enumerate(frames);
    const double best = std::ranges::max_element(texts, {}, [](const auto& item) {
                          return item.second.sum;
                        })->second.sum;
    RC_ASSERT(texts.at(searchFreely(frames, 500).front()).sum > best * 0.9999);
  });
}

TEST(Ctc, DictionarySearchFindsTheLikeliestWord) {
  samples::expectProperty([] {
    const Frames frames = anyFrames();
    std::vector<Dictionary::Entry> entries{{"a"}};
    double best = logLikelihood(frames, "a");
    while (entries.size() < 8)
      best = std::max(
          best,
          logLikelihood(
              frames,
              entries.emplace_back(Dictionary::Entry{samples::anyText("abc", 1, 4)}).spelling));
    const Dictionary dictionary(entries);
    RC_ASSERT(logLikelihood(frames, searchDictionary(frames, dictionary, 100).front()->key) >
              best - 1e-4);
  });
}

TEST(Ctc, ImpossibleTextsHaveNoPath) {
  const Frames frames = framesShowing("a");
  EXPECT_EQ(logLikelihood(frames, "aa"), -HUGE_VAL);
  EXPECT_EQ(logLikelihood(frames, "_"), -HUGE_VAL);
  EXPECT_TRUE(align(frames, "abc").empty());
}

TEST(Ctc, LongLinesDoNotUnderflow) {
  const std::string text(600, 'a');
  EXPECT_GT(logLikelihood(framesShowing(text, 0.3F), text), 1200 * std::log(0.3) - 0.01);
}

}  // namespace
}  // namespace penmark::lexicon
