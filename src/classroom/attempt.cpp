#include "classroom/attempt.h"

#include <algorithm>

namespace penmark::classroom {

Attempt attemptInInk(const reading::Engine& engine, const Question& question, ink::Ink strokes,
                     Input input) {
  Judgement judged = judge(engine, writingIn(engine, strokes), {question.spellings});
  return {.word = question.answer,
          .input = input,
          .verdict = judged.verdict == Verdict::kBlank ? Verdict::kReview : judged.verdict,
          .written = std::move(judged.written),
          .letters = std::move(judged.letters),
          .ink = std::move(strokes)};
}

Attempt attemptInText(const Question& question, const std::string& text) {
  const bool right = judgeText(text, {question.spellings}) == Verdict::kRight;
  const std::string nearest =
      std::ranges::max(question.spellings, {}, [&](const std::string& spelling) {
        return nearness(text, {{}, {spelling}});
      });
  const std::string typed = lexicon::answerForm(text, false);
  return {
      .word = question.answer,
      .input = Input::kKeyboard,
      .verdict = right ? Verdict::kRight : Verdict::kWrong,
      .written = text,
      .letters = alignLetters({}, {}, right ? typed : lexicon::answerForm(nearest, false), typed)};
}

Clarity clarityOf(const Letter& letter, Input input) {
  constexpr int kLeastClearScore = 80;
  if (letter.fate != Fate::kRight) return Clarity::kWrong;
  return input == Input::kPen && letter.score < kLeastClearScore ? Clarity::kUnclear
                                                                 : Clarity::kClear;
}

}  // namespace penmark::classroom
