#include "lexicon/written.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lexicon/ascii.h"
#include "lexicon/beam_search.h"
#include "lexicon/ctc.h"

namespace penmark::lexicon {

void dropOuterMarks(Frames& frames, const std::vector<Span>& spans, std::string_view before,
                    std::string_view after) {
  int first = frames.count();
  int end = 0;
  for (const Span& span : spans) {
    if (!isLetterOrDigit(span.letter)) continue;
    first = std::min(first, span.first);
    end = span.end;
  }
  for (int frame = 0; frame < frames.count(); ++frame) {
    if (frame >= first && frame < end) continue;
    for (const char mark : frame < first ? before : after) {
      if (const int column = frames.columnOf(mark); column != 0)
        frames.probabilities(frame, 0) += std::exchange(frames.probabilities(frame, column), 0);
    }
  }
}

std::string withCase(const Frames& frames, const std::vector<Span>& spans) {
  std::string text;
  for (const Span& span : spans) {
    const auto support = [&](char letter) {
      const int column = frames.columnOf(letter);
      return column == 0 ? 0
                         : frames.probabilities.col(column)
                               .segment(span.first, span.end - span.first)
                               .sum();
    };
    const char big = capital(span.letter);
    text += support(big) > support(span.letter) ? big : span.letter;
  }
  return text;
}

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

  Written written{withCase(frames, spans), fold(frames, kKeyAlphabet)};
  dropOuterMarks(written.keyFrames, spans, "'-", "'-");
  const double likelihood =
      std::clamp(std::exp(logLikelihood(written.keyFrames, keyOf(written.text))), 1e-12, 1 - 1e-4);
  written.logOdds = std::log(likelihood / (1 - likelihood));
  return written;
}

}  // namespace penmark::lexicon
