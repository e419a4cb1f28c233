#include "lexicon/written.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lexicon/ascii.h"
#include "lexicon/beam_search.h"
#include "lexicon/ctc.h"

namespace penmark::lexicon {
namespace {

/// Makes blanks of the quotes and dashes that stand before or after the letters.
void dropOuterJoiners(Frames& keyFrames, const std::vector<Span>& spans) {
  int first = keyFrames.count();
  int end = 0;
  for (const Span& span : spans) {
    if (!isLetterOrDigit(span.letter)) continue;
    first = std::min(first, span.first);
    end = span.end;
  }
  for (int frame = 0; frame < keyFrames.count(); ++frame) {
    if (frame >= first && frame < end) continue;
    for (const char joiner : {'\'', '-'}) {
      keyFrames.probabilities(frame, 0) +=
          std::exchange(keyFrames.probabilities(frame, keyFrames.columnOf(joiner)), 0);
    }
  }
}

}  // namespace

double Written::confidence(const Calibration& calibration) const {
  return 1 / (1 + std::exp(-calibration.confidenceSlope * logOdds - calibration.confidenceBias));
}

Written readWritten(const Frames& frames, std::string_view ignored) {
  // Case is settled last, so that doubt between s and S is no doubt about the letter.
  std::string caselessAlphabet = frames.alphabet;
  std::erase_if(caselessAlphabet, [&](char letter) {
    return isCapital(letter) || ignored.find(letter) != ignored.npos;
  });
  const Frames caseless = fold(frames, caselessAlphabet);
  const std::vector<Span> spans = align(caseless, searchFreely(caseless, 6).front());

  Written written{{}, fold(frames, kKeyAlphabet)};
  for (const Span& span : spans) {
    const auto support = [&](char letter) {
      const int column = frames.columnOf(letter);
      return column == 0 ? 0
                         : frames.probabilities.col(column)
                               .segment(span.first, span.end - span.first)
                               .sum();
    };
    const char big = capital(span.letter);
    written.text += support(big) > support(span.letter) ? big : span.letter;
  }
  dropOuterJoiners(written.keyFrames, spans);
  const double likelihood =
      std::clamp(std::exp(logLikelihood(written.keyFrames, keyOf(written.text))), 1e-12, 1 - 1e-4);
  written.logOdds = std::log(likelihood / (1 - likelihood));
  return written;
}

}  // namespace penmark::lexicon
