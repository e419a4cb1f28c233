#include <gmock/gmock.h>

#include "lexicon/beam_search.h"
#include "tests/support/property.h"

namespace penmark::lexicon {
namespace {

LetterTree anyTree() {
  std::vector<LetterTree::Run> runs;
  for (int first = 0, pieces = samples::anyInt(1, 5); first < pieces; ++first) {
    for (int end = first + 1; end <= std::min(pieces, first + 2); ++end)
      runs.push_back({first, end});
  }
  Frames weights{Frames::Matrix(runs.size(), 3), "ab"};
  for (float& weight : weights.probabilities.reshaped())
    weight = static_cast<float>(samples::anyInt(10, 40));
  return {runs, weights};
}

TEST(LetterTree, TheSearchFindsAllThereIsAndTheBestFirst) {
  samples::expectProperty([] {
    const LetterTree tree = anyTree();
    const std::vector<std::string> texts = searchFreely(tree, 100);
    double total = 0;
    for (const std::string& text : texts) {
      total += std::exp(logLikelihood(tree, text));
      RC_ASSERT(logLikelihood(tree, text) <= logLikelihood(tree, texts[0]) + 0.01);
    }
    RC_ASSERT(std::abs(total - 1) < 0.01);
  });
}

TEST(LetterTree, APathCoversEveryPieceAndSpellsItsText) {
  samples::expectProperty([] {
    const LetterTree tree = anyTree();
    const std::string text = samples::anyText("ab", 1, tree.pieces());
    std::string spelt;
    int next = 0;
    for (const auto& [run, letter] : bestPath(tree, text)) {
      RC_ASSERT(std::exchange(next, run.end) == run.first);
      if (letter != 0) spelt += letter;
    }
    RC_ASSERT(next == tree.pieces() && spelt == text);
  });
}

TEST(LetterTree, TheDictionaryPrunesOnlyCandidates) {
  Frames weights{Frames::Matrix(2, 3), "ab"};
  weights.probabilities << 0, 0.9F, 0.1F, 0, 0.9F, 0.1F;
  const LetterTree tree({{0, 1}, {1, 2}}, weights);
  const Dictionary dictionary({{"ab"}, {"abb"}});
  EXPECT_EQ(searchFreely(tree, 4)[0], "aa");
  EXPECT_THAT(searchDictionary(tree, dictionary, 4), testing::ElementsAre(dictionary.find("ab")));
}

}  // namespace
}  // namespace penmark::lexicon
