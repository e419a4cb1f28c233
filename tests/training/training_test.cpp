#include <gtest/gtest.h>

#include "ink/raster.h"
#include "lexicon/misspelling_rules.h"
#include "tests/support/fixtures.h"
#include "training/baselines/hopfield.h"
#include "training/evaluate.h"
#include "training/metrics.h"
#include "training/real_lines.h"
#include "training/rewriter.h"
#include "training/splicing.h"

namespace penmark::training {
namespace {

TEST(Metrics, FoldCaseAndAccentsAndDropPunctuation) {
  EXPECT_EQ(comparable(" Café, “don’t” - go! "), "cafe dont go");
  EXPECT_EQ(lexicon::editDistance("kitten", "sitting"), 3U);
}

TEST(Metrics, EachBoxMatchesOnce) {
  EXPECT_EQ(matchedBoxes({{0, 0, 10, 10}, {1, 0, 10, 10}, {54, 0, 10, 10}},
                         {{0, 0, 10, 10}, {50, 0, 10, 10}}),
            1U);
}

TEST(Metrics, CalibrationErrorIsTheGapToWhatCameTrue) {
  EXPECT_NEAR(calibrationError({{0.5, true}, {0.5, false}}), 0, 1e-9);
  EXPECT_NEAR(calibrationError({{0.9, true}, {0.9, false}}), 40, 1e-9);
}

TEST(Labels, AreInTheReadersAlphabet) {
  EXPECT_EQ(toLabel("« Straße » >mai< été []"), "\"Strasse\" ~ ete ~");
  EXPECT_EQ(toLabel("50 €"), "");
}

TEST(Alignment, CutsALineIntoItsWordsAndRefusesAWrongLabel) {
  const cv::Mat1b line = samples::storyPage().rowRange(145, 235).clone();
  const auto words = alignWords(samples::engine(), {"the little dog ran home", "", line}).words;
  ASSERT_EQ(words.size(), 5U);
  EXPECT_NEAR(words[0].box.width, ink::bounds(samples::penText("the", {}, 22)).width, 6);
  EXPECT_TRUE(alignWords(samples::engine(), {"quick brown fox jumps", "", line}).words.empty());
}

TEST(Splicing, AMisspeltCopyReadsAsItsNewLabel) {
  const SlicedWord word =
      sliceLetters(samples::engine(), {"garden", ink::rasterise(samples::penText("garden")).grey})
          .value_or(SlicedWord());
  ASSERT_EQ(word.letters.size(), 6U);
  for (uint64_t seed = 0; seed < 6; ++seed) {
    fitting::Random random{seed};
    const Crop spliced = misspelt(word, word, random);
    EXPECT_EQ(
        comparable(
            samples::engine().readImage(spliced.grey, {reading::Extent::kWord}).at({}).written),
        spliced.label);
  }
}

TEST(Rewriter, WritesNewWordsInALinesLettersAndNoOthers) {
  Rewriter rewriter;
  const cv::Mat1b line = samples::storyPage().rowRange(145, 235).clone();
  rewriter.learn(samples::engine(), {{"the little dog ran home", "ada", line}});
  fitting::Random random{1};
  const cv::Mat1b written = rewriter.write("mother", "ada", random);
  ASSERT_FALSE(written.empty());
  EXPECT_EQ(samples::engine().readImage(255 - written, {reading::Extent::kWord}).at({}).written,
            "mother");
  EXPECT_TRUE(rewriter.write("fox", "ada", random).empty());
}

TEST(Hopfield, RecallsAPatternFromADamagedCopy) {
  Eigen::MatrixXf patterns(100, 6);
  fitting::Random random{1};
  for (float& neuron : patterns.reshaped()) neuron = random.chance(0.5F) ? 1 : -1;
  const Hopfield network(patterns);
  for (int pattern = 0; pattern < patterns.cols(); ++pattern) {
    Eigen::VectorXf damaged = patterns.col(pattern);
    damaged.head(20) *= -1;
    EXPECT_EQ(network.recall(damaged), pattern);
  }
}

struct Target {
  std::string set, metric;
  double lowest, highest;
};

// The bounds leave room for processors that round differently.
TEST(ShippedModels, MeetTheirTargetsOnDev) {
  if (samples::dataFolder().empty())
    GTEST_SKIP() << "The handwriting data is absent; PENMARK_DATA names its folder.";
  std::map<std::string, std::map<std::string, double>> figures;
  std::ostream nowhere(nullptr);
  std::vector<Target> targets{{"children-words", "CER", 0, 5.4},
                              {"children-words", "top-1", 94.5, 100},
                              {"children-words", "confidence-gap", 0, 6},
                              {"children-words", "score-gap", 0, 6},
                              {"sloped-words", "CER", 0, 8.5},
                              {"ink-words", "CER", 0, 7},
                              {"ink-words", "top-1", 95, 100},
                              {"adult-words", "CER", 0, 9.5},
                              {"adult-words", "top-1", 88, 100},
                              {"children-lines", "CER", 0, 7},
                              {"spelling", "corrected", 0, 3},
                              {"ink-spelling", "corrected", 0, 3},
                              {"pages-components", "F1", 94, 100},
                              {"pages", "F1", 96, 100},
                              {"pages", "CER", 0, 8.5},
                              {"ink-verdicts", "pointed", 90, 100},
                              {"composed-verdicts", "pointed", 90, 100},
                              {"characters", "digits", 99.3, 100},
                              {"characters", "letters", 94, 100},
                              {"numbers", "scanned", 92, 100},
                              {"numbers", "pen", 92, 100}};
  for (const char* set : {"verdicts", "ink-verdicts", "composed-verdicts"})
    targets.insert(
        targets.end(),
        {{set, "false-right", 0, 1}, {set, "false-wrong", 0, 2}, {set, "review", 0, 30}});
  for (const char* set : {"class-sets", "own-sheets"})
    targets.insert(targets.end(), {{set, "false-right", 0, 3},
                                   {set, "false-wrong", 0, 3},
                                   {set, "review", 0, 30},
                                   {set, "named", 90, 100},
                                   {set, "misnamed", 0, 0}});
  const auto figure = [&](const std::string& set, const std::string& metric) {
    if (!figures.contains(set)) {
      for (const auto& [name, value] :
           evaluate(samples::engine(), samples::dataFolder() + "/dev", set, nowhere))
        figures[set][name] = value;
    }
    return figures[set].at(metric);
  };
  for (const auto& [set, metric, lowest, highest] : targets) {
    EXPECT_GE(figure(set, metric), lowest) << set << ' ' << metric;
    EXPECT_LE(figure(set, metric), highest) << set << ' ' << metric;
  }
  const double withoutLibrary = figure("library-words", "top-1");
  EXPECT_GE(figure("library-words", "with-library"), withoutLibrary);
  EXPECT_GT(figures["pages"]["F1"], figures["pages-components"]["F1"]);
}

}  // namespace
}  // namespace penmark::training
