#include "classroom/judgement.h"

#include <opencv2/imgproc.hpp>

#include "lexicon/ascii.h"
#include "reading/word_reading.h"

namespace penmark::classroom {
namespace {

using lexicon::Frames;

/// A first reading this far beyond a threshold needs no second.
constexpr double kPlainMargin = 5;

/// The mean probability that the character shows anywhere.
float chanceOf(char character, const std::vector<Frames>& views) {
  float sum = 0;
  for (const Frames& frames : views) sum += 1 - reading::chanceWithout(character, frames);
  return sum / static_cast<float>(views.size());
}

/// True for a number or a single letter.
bool isSpeltOut(const lexicon::Expected& expected) {
  return std::ranges::any_of(expected.spellings, [](const std::string& spelling) {
    return spelling.size() == 1 || std::ranges::none_of(spelling, lexicon::isLetter);
  });
}

/// The odds of the expected word, allowing for the reader's own slips. It confuses and loses
/// letters, the more in a long or messy word, but seldom doubles or swaps one.
double rightnessOf(const lexicon::SpellingOdds& odds) {
  // Log odds, fitted on the dev sets.
  constexpr double kAnySlip = -5;
  constexpr double kDoubledLetter = -2.5;
  constexpr double kSwappedLetters = -1;
  constexpr double kLostOrChangedLetter = 3.5;
  constexpr double kEachEdit = 1.7;
  constexpr double kEachLetter = 0.3;
  const auto& [logOdds, spelling, reading] = odds;
  if (reading == spelling) return logOdds;
  const auto undoubled = [](std::string text) {
    text.erase(std::ranges::unique(text).begin(), text.end());
    return text;
  };
  const bool longer = reading.size() > spelling.size();
  const double kind = undoubled(reading) == undoubled(spelling) ? (longer ? kDoubledLetter : 0)
                      : std::ranges::is_permutation(reading, spelling) ? kSwappedLetters
                      : longer                                         ? 0
                                                                       : kLostOrChangedLetter;
  const auto edits = std::min<size_t>(lexicon::editDistance(spelling, reading), 5);
  const auto letters = std::min<size_t>(spelling.size(), 12);
  return logOdds + kAnySlip + kind + kEachEdit * static_cast<double>(edits) +
         kEachLetter * static_cast<double>(letters);
}

bool differsOnlyByMirroring(const std::vector<Letter>& letters) {
  return std::ranges::all_of(letters, [](const Letter& letter) {
    const std::string pair{lexicon::small(letter.expected), lexicon::small(letter.written)};
    return letter.fate == Fate::kRight ||
           std::string_view("bdb pqp szs").find(pair) != std::string_view::npos;
  });
}

/// True if the reading can be cut in two, and each part is an attempt at the spelling.
bool holdsTwoAttempts(const lexicon::SpellingOdds& odds, bool spaced) {
  const Question question{{}, {odds.spelling}};
  if (odds.reading.size() < 2 || 2 * odds.reading.size() < 3 * odds.spelling.size()) return false;
  for (size_t cut = 1; cut < odds.reading.size(); ++cut) {
    const auto [least, most] = std::minmax({nearness(odds.reading.substr(0, cut), question),
                                            nearness(odds.reading.substr(cut), question)});
    if (spaced ? most >= 0.5F : least >= 0.5F && odds.spelling.size() > 2) return true;
  }
  return false;
}

Doubt doubtIn(const std::vector<Frames>& views, const lexicon::SpellingOdds& odds,
              const Judgement& judged) {
  const bool spaced = chanceOf(' ', views) > 0.5F;
  if (holdsTwoAttempts(odds, spaced)) return Doubt::kTwoAttempts;
  if (chanceOf(nets::kCrossedOut, views) > 0.3F) return Doubt::kCrossedOut;
  if (chanceOf(nets::kMarred, views) > 0.15F) return Doubt::kMarredLetter;
  // A letter or two for a long word is more often a smudge, or all that shows of faint pencil.
  if (judged.verdict == Verdict::kReview || 3 * odds.reading.size() <= odds.spelling.size())
    return Doubt::kUnclear;
  if (judged.verdict == Verdict::kWrong)
    return differsOnlyByMirroring(judged.letters) ? Doubt::kMirroredLetter : Doubt::kNone;
  const bool oneWord = odds.spelling.find(' ') == std::string::npos &&
                       std::ranges::any_of(odds.spelling, lexicon::isLetter);
  return oneWord && chanceOf(' ', views) > 0.9F ? Doubt::kWrittenApart : Doubt::kNone;
}

std::string wordsAsWritten(const imaging::LineImage& image, const Frames& frames) {
  std::string text;
  for (const reading::WordFrames& word : reading::divideIntoWords({image, {}}, frames))
    text += (text.empty() ? "" : " ") + reading::writtenIn(word.frames).text;
  return text;
}

}  // namespace

const char* nameOf(Verdict verdict) {
  return std::array{"review", "right", "wrong", "blank", "excused"}.at(
      static_cast<size_t>(verdict));
}

Judgement judge(const reading::Engine& engine, const Writing& writing,
                const lexicon::Expected& expected) {
  Judgement judged;
  if (writing.image.ink.empty()) {
    judged.letters = alignLetters(
        writing, {}, lexicon::answerForm(expected.spellings.at(0), expected.matchCase), "");
  } else {
    const lexicon::Calibration& calibration = engine.calibration();
    const lexicon::Thresholds& sure = writing.onScreen ? calibration.ink : calibration.paper;
    std::vector<Frames> views{framesOf(engine, writing.image)};
    std::vector<Frames> answers{lexicon::answerFrames(views[0], expected)};
    auto second = engine.secondOpinion(writing.image.ink, writing.boxed || isSpeltOut(expected));
    if (second) second->tree.steps = lexicon::answerFrames(second->tree.steps, expected);
    const auto weigh = [&] {
      return lexicon::weighSpelling(answers, second, expected, engine.vocabulary({}));
    };
    lexicon::SpellingOdds odds = weigh();
    if (rightnessOf(odds) < sure.right + kPlainMargin &&
        rightnessOf(odds) > sure.wrong - kPlainMargin) {
      std::ranges::move(engine.sweepAgain(writing.image.ink, odds.reading, reading::kMostViews),
                        std::back_inserter(views));
      const auto asAnswer = [&](const Frames& frames) {
        return lexicon::answerFrames(frames, expected);
      };
      std::ranges::transform(std::span(views).subspan(1), std::back_inserter(answers), asAnswer);
      std::ranges::transform(engine.followPen(writing.strokes, odds.reading, reading::kMostViews),
                             std::back_inserter(answers), asAnswer);
      odds = weigh();
    }
    const bool same =
        odds.reading == odds.spelling || judgeText(odds.reading, expected) == Verdict::kRight;
    judged.rightness = static_cast<float>(rightnessOf(odds));
    judged.verdict = same && judged.rightness > sure.right    ? Verdict::kRight
                     : !same && judged.rightness < sure.wrong ? Verdict::kWrong
                                                              : Verdict::kReview;
    judged.confidence = static_cast<float>(1 / (1 + std::exp(-std::abs(odds.logOdds))));
    judged.letters = alignLetters(writing, answers[0], odds.spelling, odds.reading);
    judged.doubt = doubtIn(views, odds, judged);
    judged.written = judged.doubt == Doubt::kTwoAttempts || judged.doubt == Doubt::kWrittenApart
                         ? wordsAsWritten(writing.image, views[0])
                     : expected.matchCase
                         ? odds.reading
                         : lexicon::withCase(views[0], lexicon::align(answers[0], odds.reading));
  }
  if (writing.doubt != Doubt::kNone) judged.doubt = writing.doubt;
  if (judged.doubt != Doubt::kNone) judged.verdict = Verdict::kReview;
  return judged;
}

Verdict judgeText(std::string_view text, const lexicon::Expected& expected) {
  const std::string form = lexicon::answerForm(text, expected.matchCase);
  if (form.empty()) return Verdict::kBlank;
  return std::ranges::any_of(expected.spellings,
                             [&](const std::string& spelling) {
                               return lexicon::answerForm(spelling, expected.matchCase) == form;
                             })
             ? Verdict::kRight
             : Verdict::kWrong;
}

std::vector<lexicon::Candidate> candidatesFor(const reading::Engine& engine,
                                              const Writing& writing) {
  if (writing.image.ink.empty()) return {};
  return reading::readWord(engine,
                           {writing.box, reading::Kind::kHandwritten,
                            framesOf(engine, writing.image), writing.image.ink, writing.strokes},
                           {reading::Extent::kWord})
      .candidates;
}

}  // namespace penmark::classroom
