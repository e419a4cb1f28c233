#include "lexicon/candidates.h"

#include <set>

#include "tests/lexicon/frames_for_tests.h"
#include "tests/support/fixtures.h"

namespace penmark::lexicon {
namespace {

std::vector<Candidate> candidatesFor(std::string_view text,
                                     const reading::ReadOptions& options = {}) {
  const Written written = readWritten(framesShowing(text), " ");
  return rank(gatherEvidence(written, samples::engine().vocabulary(options)), written.text, {}, 5);
}

TEST(Dictionary, FindsExactlyItsWordsByKeyAndByTrie) {
  samples::expectProperty([] {
    std::vector<Dictionary::Entry> entries(samples::anyInt(0, 30));
    std::set<std::string> keys;
    for (auto& entry : entries)
      keys.insert(keyOf(entry.spelling = samples::anyText("aZ9'-", 1, 3)));
    const Dictionary dictionary(entries);
    const std::string key = keyOf(samples::anyText("az9'-", 1, 3));
    int node = 0;
    for (const char letter : key)
      node = node == Dictionary::kNone ? node : dictionary.child(node, letter);
    RC_ASSERT((dictionary.find(key) != nullptr) == (!key.empty() && keys.contains(key)));
    RC_ASSERT((node != Dictionary::kNone && dictionary.entryAt(node) != nullptr) ==
              (dictionary.find(key) != nullptr));
  });
}

TEST(Dictionary, IsLargeBritishAmericanAndClean) {
  const Vocabulary vocabulary = samples::engine().vocabulary({});
  EXPECT_GE(vocabulary.general.size(), 100'000U);
  for (const char* word :
       {"colour", "color", "realise", "realize", "don't", "London", "cafe", "class", "spices",
        "title", "assess", "well-known", "21st", "\"Hello,\""}) {
    EXPECT_TRUE(vocabulary.knows(word)) << word;
  }
  for (const char* word : {"freind", "dont", "becuz", "well-knwn"})
    EXPECT_FALSE(vocabulary.knows(word)) << word;
  for (const char* word : {"shit", "fucking", "bitches", "asses"}) {
    for (const Candidate& candidate : candidatesFor(word)) EXPECT_NE(candidate.word, word);
  }
}

TEST(Written, KeepsMisspellingsCaseAndPunctuation) {
  EXPECT_EQ(readWritten(framesShowing("\"Freind,\""), " ").text, "\"Freind,\"");
}

TEST(Written, DoubtAboutCaseIsNoDoubtAboutTheLetter) {
  Frames frames = framesShowing("so");
  frames.probabilities(0, frames.columnOf('s')) = frames.probabilities(0, frames.columnOf('S')) =
      0.499F;
  EXPECT_GT(readWritten(frames, " ").confidence({}), 0.99);
  EXPECT_LT(readWritten(framesShowing("so", 0.5F), " ").confidence({}), 0.2);
}

TEST(Written, AViewThatSeesNothingDoesNotEraseTheWord) {
  const Frames seen = framesShowing("hide", 0.5F);
  Frames blank = seen;
  blank.probabilities = 0;
  blank.probabilities.col(0) = 1;
  EXPECT_NE(reconsidered(readWritten(seen, " "), seen, {readWritten(blank, " ")}, {}).text, "");
}

TEST(Candidates, AWordAloneOwesLessToBeingCommon) {
  Frames frames = framesShowing("the");
  const int middle = bestPath(frames).at(1).first;
  frames.probabilities(middle, frames.columnOf('h')) = 0.01F;
  frames.probabilities(middle, frames.columnOf('i')) = 0.98F;
  const auto first = [written = readWritten(frames, " ")](reading::Extent extent) {
    return rank(gatherEvidence(written, samples::engine().vocabulary({extent}), false),
                written.text, {}, 1)
        .at(0)
        .word;
  };
  EXPECT_EQ(first(reading::Extent::kLine), "the");
  EXPECT_EQ(first(reading::Extent::kWord), "tie");
}

TEST(Candidates, MisspellingsFindTheirWords) {
  for (const auto& [written, meant] : {std::pair{"freind", "friend"},
                                       {"becuz", "because"},
                                       {"Becuase", "Because"},
                                       {"WENSDAY", "WEDNESDAY"},
                                       {"dont", "don't"},
                                       {"nesessery", "necessary"},
                                       {"'form'", "form"},
                                       {"42.", "42"}}) {
    EXPECT_EQ(candidatesFor(written).at(0).word, meant);
  }
}

TEST(Candidates, AWordListRanksAhead) {
  EXPECT_EQ(candidatesFor("fried").at(0).word, "fried");
  const reading::ReadOptions options{.wordList =
                                         samples::engine().wordList({{"friend"}, {"Zorblax"}})};
  EXPECT_EQ(candidatesFor("fried", options).at(0).word, "friend");
  EXPECT_EQ(candidatesFor("zorblax", options).at(0).word, "Zorblax");
  EXPECT_EQ(candidatesFor("table", options).at(0).word, "table");
}

TEST(Candidates, ScoresAreOrderedProbabilities) {
  samples::expectProperty([] {
    float total = 0;
    float previous = 1;
    for (const Candidate& candidate : candidatesFor(samples::anyText("etaoinSH4'-.", 0, 9))) {
      RC_ASSERT(candidate.score >= 0 && candidate.score <= previous);
      total += previous = candidate.score;
    }
    RC_ASSERT(total <= 1.0001F);
  });
}

TEST(Misspellings, RulesAreLearntFromExamples) {
  const Dictionary dictionary({{"phone"}, {"bone"}});
  const MisspellingModel model(learnRules(std::vector<Misspelling>(30, {"foto", "photo"})));
  EXPECT_EQ(model.sourcesOf("fone", dictionary).at(0).entry->key, "phone");
  EXPECT_EQ(MisspellingModel({}).sourcesOf("fone", dictionary).at(0).entry->key, "bone");
}

}  // namespace
}  // namespace penmark::lexicon
