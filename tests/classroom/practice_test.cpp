#include <gmock/gmock.h>

#include "classroom/progress.h"
#include "classroom/round.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"
#include "training/distortion.h"

namespace penmark::classroom {
namespace {

std::vector<Question> questionsOf(const std::string& letters) {
  std::vector<Question> questions;
  for (const char letter : letters) questions.push_back({{letter}, {{letter}}});
  return questions;
}

TEST(Rounds, AMissedWordComesBackAndAnUnreadOneIsNoMiss) {
  Round round({0, "", Prompt::kClue, questionsOf("abcde")});
  std::string asked;
  for (const Verdict verdict :
       {Verdict::kWrong, Verdict::kReview, Verdict::kReview, Verdict::kRight, Verdict::kRight,
        Verdict::kRight, Verdict::kRight, Verdict::kRight}) {
    EXPECT_EQ(round.mayType(), asked.size() == 3);
    asked += round.current()->answer;
    round.record(verdict);
  }
  EXPECT_EQ(asked, "abbbcdae");
  EXPECT_EQ(round.current(), nullptr);
  EXPECT_EQ(round.outcomes()[0].misses, 1);
  EXPECT_EQ(round.outcomes()[1].misses, 0);
}

TEST(Rounds, AskEveryWordAndEnd) {
  samples::expectProperty([] {
    const std::string words = std::string("abcdefgh").substr(samples::anyInt(0, 8));
    Round round({0, "", Prompt::kClue, questionsOf(words)});
    std::map<std::string, int> asked;
    while (round.current() != nullptr) {
      RC_ASSERT(++asked[round.current()->answer] <= 3);
      round.record(samples::anyInt(0, 2) == 0 ? Verdict::kRight : Verdict::kWrong);
    }
    RC_ASSERT(asked.size() == words.size());
  });
}

TEST(Schedule, FollowsSm2) {
  Recall recall;
  std::vector<int> intervals;
  for (const bool right : {true, true, true, false, true}) {
    recall.review(right, recall.dueDay);
    intervals.push_back(recall.interval);
  }
  EXPECT_THAT(intervals, testing::ElementsAre(1, 6, 17, 1, 1));
  EXPECT_NEAR(recall.ease, 2.58, 1e-9);
  recall.review(true, recall.dueDay - 1);
  EXPECT_EQ(recall.repetitions, 1);
}

TEST(Schedule, ARoundHasItsWholeListAndTheOlderWordsThatAreDue) {
  const auto tried = [](const char* word, int day, Verdict verdict) {
    return Attempt{.round = day, .day = day, .word = word, .verdict = verdict};
  };
  const std::vector attempts{tried("x", 1, Verdict::kRight),  tried("x", 2, Verdict::kRight),
                             tried("y", 2, Verdict::kWrong),  tried("y", 2, Verdict::kRight),
                             tried("z", 2, Verdict::kReview), tried("a", 2, Verdict::kWrong)};
  const auto wordsOn = [&](int day) {
    std::string words;
    for (const Question& word :
         wordsForRound(questionsOf("ab"), questionsOf("axyz"), attempts, day, 1))
      words += word.answer;
    std::ranges::sort(words);
    return words;
  };
  EXPECT_EQ(wordsOn(2), "ab");
  EXPECT_EQ(wordsOn(3), "aby");
  EXPECT_EQ(wordsOn(8), "abxy");
}

TEST(Attempts, LegibilityIsNotJudgedForTheMouse) {
  const Letter shaky{'a', 'a', Fate::kRight, {}, 55};
  EXPECT_EQ(clarityOf(shaky, Input::kPen), Clarity::kUnclear);
  EXPECT_EQ(clarityOf(shaky, Input::kMouse), Clarity::kClear);
  const std::vector<Attempt> attempts{{.input = Input::kPen, .letters = {shaky, shaky}},
                                      {.input = Input::kMouse, .letters = {shaky}}};
  EXPECT_THAT(unclearLetters(attempts), testing::ElementsAre(std::pair{'a', 2}));
}

TEST(Attempts, MouseDrawnShakyHugeAndTinyInkIsJudgedAlike) {
  for (int kind = 0; kind < training::kDistortionCount; ++kind) {
    for (const auto& [text, verdict] :
         {std::pair{"garden", Verdict::kRight}, {"gardan", Verdict::kWrong}}) {
      fitting::Random random{7};
      const ink::Ink strokes = training::distorted(samples::penText(text),
                                                   static_cast<training::Distortion>(kind), random);
      EXPECT_EQ(
          attemptInInk(samples::engine(), {"garden", {"garden"}}, strokes, Input::kMouse).verdict,
          verdict)
          << text << ' ' << kind;
    }
  }
}

TEST(Attempts, ADotIsUnreadNotMissed) {
  EXPECT_FALSE(
      attemptInInk(samples::engine(), {"garden", {"garden"}}, {{{5, 5}}}, Input::kPen).decisive());
}

TEST(Hints, NeverShowTheWord) {
  EXPECT_EQ(hintFor({"friend", {"friend"}, "a pal", "Friends help a friend."}),
            "a pal\n_____s help a _____.");
}

}  // namespace
}  // namespace penmark::classroom
