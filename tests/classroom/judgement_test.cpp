#include "classroom/judgement.h"

#include <gmock/gmock.h>
#include <opencv2/imgproc.hpp>

#include "formats/word_list.h"
#include "tests/support/fixtures.h"
#include "tests/support/property.h"

namespace penmark::classroom {
namespace {

lexicon::Expected expecting(const QString& answer, bool matchCase = false) {
  return {formats::parseAnswer(answer).spellings, matchCase};
}

ink::Ink answerInk(const std::string& text, cv::Point2f origin = {30, 100}) {
  return samples::penText(text, origin, 22);
}

cv::Mat1b answerPicture(const std::string& text, cv::Point2f origin = {30, 100}) {
  cv::Mat1b picture = samples::paper({520, 140});
  samples::drawInk(picture, answerInk(text, origin));
  return picture;
}

Judgement judged(const cv::Mat& picture, const QString& answer, bool matchCase = false) {
  return judge(samples::engine(), writingInPicture(samples::engine(), picture),
               expecting(answer, matchCase));
}

std::string verdictOn(const cv::Mat& picture, const QString& answer) {
  return nameOf(judged(picture, answer).verdict);
}

std::string fatesOf(const Judgement& judgement) {
  std::string fates;
  for (const Letter& letter : judgement.letters) fates += nameOf(letter.fate)[0];
  return fates;
}

void strike(cv::Mat1b& picture, const ink::Ink& word) {
  const cv::Rect2f box = ink::bounds(word);
  samples::drawInk(
      picture, {{{box.x - 4, 86}, {box.br().x + 4, 92}}, {{box.x - 4, 94}, {box.br().x + 4, 83}}});
}

TEST(Verdicts, RightWrongAndBlank) {
  EXPECT_EQ(verdictOn(answerPicture("friend"), "friend"), "right");
  EXPECT_EQ(verdictOn(answerPicture(""), "friend"), "blank");
  for (const char* slip : {"freind", "frend", "friennd", "fried"}) {
    const Judgement judgement = judged(answerPicture(slip), "friend");
    EXPECT_EQ(judgement.verdict, Verdict::kWrong) << slip;
    EXPECT_EQ(judgement.written, slip);
  }
}

TEST(Verdicts, EachLetterHasAFateAPlaceAndAScore) {
  EXPECT_EQ(fatesOf(judged(answerPicture("freind"), "friend")), "rrssrr");
  EXPECT_EQ(fatesOf(judged(answerPicture("horsse"), "horse")).size(), 6U);
  EXPECT_EQ(fatesOf(judged(answerPicture("horze"), "horse")), "rrrwr");
  const Judgement missing = judged(answerPicture("frend"), "friend");
  EXPECT_EQ(fatesOf(missing), "rrmrrr");
  EXPECT_LT(missing.letters[2].score, 10);
  EXPECT_GT(missing.letters[4].score, 80);
  EXPECT_TRUE(std::ranges::is_sorted(missing.letters, {},
                                     [](const Letter& letter) { return letter.box.x; }));
  EXPECT_NEAR(missing.letters[5].box.br().x, ink::bounds(answerInk("frend")).br().x, 4);
}

TEST(Verdicts, ACrossedOutAttemptIsIgnored) {
  cv::Mat1b picture = answerPicture("horce  horse");
  strike(picture, answerInk("horce"));
  EXPECT_EQ(verdictOn(picture, "horse"), "right");
  picture = answerPicture("horse  horce");
  strike(picture, answerInk("horse"));
  EXPECT_EQ(verdictOn(picture, "horse"), "wrong");
}

TEST(Verdicts, ARubbedOutGhostIsIgnored) {
  cv::Mat1b picture = samples::paper({520, 140});
  samples::drawInk(picture, answerInk("gardun", {44, 96}), 222, 3);
  samples::drawInk(picture, answerInk("garden"));
  EXPECT_EQ(verdictOn(picture, "garden"), "right");
}

TEST(Verdicts, TwoStandingAttemptsGoToReview) {
  EXPECT_EQ(judged(answerPicture("horce  horse"), "horse").doubt, Doubt::kTwoAttempts);
  cv::Mat1b picture = answerPicture("horse", {30, 120});
  samples::drawInk(picture, answerInk("horce", {30, 58}));
  EXPECT_EQ(judged(picture, "horse").doubt, Doubt::kTwoAttempts);
}

TEST(Verdicts, AnOverwrittenLetterGoesToReview) {
  for (const auto& [before, over] : {std::pair{"hor", "a"}, {"h", "x"}, {"hors", "u"}}) {
    cv::Mat1b picture = answerPicture("horse");
    samples::drawInk(picture, answerInk(over, {ink::bounds(answerInk(before)).br().x + 6, 100}));
    EXPECT_EQ(verdictOn(picture, "horse"), "review") << over;
  }
}

TEST(Verdicts, AnInsertedLetterGoesToReview) {
  cv::Mat1b picture = answerPicture("becuse");
  samples::drawInk(picture,
                   samples::penText("a", {ink::bounds(answerInk("bec")).br().x - 3, 71}, 16));
  EXPECT_EQ(verdictOn(picture, "because"), "review");
}

TEST(Verdicts, AMirroredLetterGoesToReview) {
  EXPECT_EQ(judged(answerPicture("garben"), "garden").doubt, Doubt::kMirroredLetter);
  cv::Mat1b picture = answerPicture("horse");
  const cv::Mat1b letter = picture.colRange(cvRound(ink::bounds(answerInk("hor")).br().x) + 3,
                                            cvRound(ink::bounds(answerInk("hors")).br().x) + 4);
  cv::flip(letter.clone(), letter, 1);
  EXPECT_EQ(verdictOn(picture, "horse"), "review");
}

TEST(Verdicts, ACorrectionInAnotherColourGoesToReview) {
  cv::Mat picture;
  cv::cvtColor(answerPicture("horse"), picture, cv::COLOR_GRAY2BGRA);
  EXPECT_EQ(verdictOn(picture, "horse"), "right");
  picture.setTo(cv::Scalar(40, 30, 220, 255),
                (answerPicture("horse") < 128) & (answerPicture("hors") > 250));
  EXPECT_EQ(judged(picture, "horse").doubt, Doubt::kOtherColour);
}

TEST(Verdicts, KeysHoldPhrasesNumbersAndAlternatives) {
  for (const auto& [text, answer, verdict] :
       std::vector<std::array<const char*, 3>>{{"ice cream", "ice cream", "right"},
                                               {"color", "colour|color", "right"},
                                               {"colour", "colour|color", "right"},
                                               {"culer", "colour|color", "wrong"},
                                               {"3748", "3748", "right"},
                                               {"3743", "3748", "wrong"},
                                               {"e", "e", "right"},
                                               {"horse.", "horse", "right"},
                                               {"don't", "don’t", "right"},
                                               {"dont", "don't", "wrong"},
                                               {"well-known", "well-known", "right"},
                                               {"wellknown", "well-known", "wrong"},
                                               {"a lot", "a lot", "right"},
                                               {"alot", "a lot", "wrong"}})
    EXPECT_EQ(verdictOn(answerPicture(text), answer), verdict) << text << " for " << answer;
}

TEST(Verdicts, CaseIsForgivenUnlessAskedFor) {
  EXPECT_EQ(judged(answerPicture("david"), "David").verdict, Verdict::kRight);
  EXPECT_EQ(judged(answerPicture("david"), "David", true).verdict, Verdict::kWrong);
}

TEST(Verdicts, TypedTextIsRightOnlyIfItsLettersAre) {
  samples::expectProperty([] {
    const std::string word = samples::anyText("abc", 1, 4);
    const std::string typed = samples::anyText("abc", 1, 4);
    RC_ASSERT((judgeText(" " + typed + ".", {{word}}) == Verdict::kRight) == (typed == word));
  });
}

TEST(Keys, LikelySlipsArePointedOut) {
  EXPECT_THAT(warningsAbout(formats::parseKey("freind\nhorse\nice cream\nhorse\n42"), {},
                            samples::engine().vocabulary({})),
              testing::ElementsAre(testing::HasSubstr("Did you mean “friend”"),
                                   testing::HasSubstr("twice")));
}

}  // namespace
}  // namespace penmark::classroom
