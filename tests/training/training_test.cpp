#include <gtest/gtest.h>

#include "tests/support/fixtures.h"
#include "training/evaluate.h"
#include "training/metrics.h"
#include "training/real_lines.h"

namespace penmark::training {
namespace {

TEST(Metrics, FoldCaseAndAccentsAndDropPunctuation) {
  EXPECT_EQ(comparable(" Café, “don’t” - go! "), "cafe dont go");
  EXPECT_EQ(editDistance("kitten", "sitting"), 3U);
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

struct Target {
  std::string set, metric;
  double lowest, highest;
};

TEST(ShippedModels, MeetTheirTargetsOnDev) {
  if (samples::dataFolder().empty())
    GTEST_SKIP() << "The handwriting data is absent; PENMARK_DATA names its folder.";
  std::map<std::string, std::map<std::string, double>> figures;
  std::ostream nowhere(nullptr);
  for (const std::string& set : evaluationSets()) {
    for (const auto& [metric, value] :
         evaluate(samples::engine(), samples::dataFolder() + "/dev", set, nowhere))
      figures[set][metric] = value;
  }
  for (const auto& [set, metric, lowest, highest] :
       std::vector<Target>{{"children-words", "CER", 0, 10},
                           {"children-words", "top-1", 90, 100},
                           {"children-words", "confidence-gap", 0, 6},
                           {"children-words", "score-gap", 0, 6},
                           {"ink-words", "CER", 0, 13},
                           {"ink-words", "top-1", 88, 100},
                           {"adult-words", "CER", 0, 17},
                           {"adult-words", "top-1", 77, 100},
                           {"children-lines", "CER", 0, 12},
                           {"spelling", "corrected", 0, 3},
                           {"pages-components", "F1", 75, 100},
                           {"pages", "F1", 92, 100},
                           {"pages", "CER", 0, 16}}) {
    EXPECT_GE(figures.at(set).at(metric), lowest) << set << ' ' << metric;
    EXPECT_LE(figures.at(set).at(metric), highest) << set << ' ' << metric;
  }
  EXPECT_GT(figures["pages"]["F1"], figures["pages-components"]["F1"]);
}

}  // namespace
}  // namespace penmark::training
