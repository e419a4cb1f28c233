#include "lexicon/written.h"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "lexicon/ascii.h"
#include "lexicon/beam_search.h"
#include "lexicon/ctc.h"

namespace penmark::lexicon {

namespace {

double logOddsOf(double logLikelihood) {
  const double likelihood = std::clamp(std::exp(logLikelihood), 1e-12, 1 - 1e-4);
  return std::log(likelihood / (1 - likelihood));
}

/// Alone, a 0 looks like an o and a 1 like an l. Their neighbours tell them apart.
double logPriorOfMixing(std::string_view key) {
  constexpr double kLogMixed = -7;
  return std::ranges::any_of(key, isDigit) && std::ranges::any_of(key, isLetter) && !isNumber(key)
             ? kLogMixed
             : 0;
}

/// The letters of the key, each a capital where the tree favours one.
std::string withCase(const LetterTree& tree, std::string key) {
  LetterTree folded = tree;
  folded.steps = fold(tree.steps, kKeyAlphabet);
  size_t place = 0;
  for (const auto& [run, letter] : bestPath(folded, key)) {
    if (letter == 0) continue;
    place = key.find(letter, place);
    const auto row =
        tree.steps.probabilities.row(std::ranges::find(tree.runs, run) - tree.runs.begin());
    // The classifier sees every letter at one size, so after the first it must be very sure.
    if (row[tree.steps.columnOf(capital(letter))] >
        (place == 0 ? 3.F : 30.F) * row[tree.steps.columnOf(letter)])
      key[place] = capital(letter);
    ++place;
  }
  return key;
}

}  // namespace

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
  written.logOdds = logOddsOf(written.logLikelihoodOf(keyOf(written.text)));
  return written;
}

double Written::logLikelihoodOf(std::string_view key) const {
  if (otherViews.empty() && !second) return logLikelihood(keyFrames, key);
  const double swept = meanLogLikelihood(keyFrames, otherViews, key);
  return (second ? second->fused(key, swept) : swept) + logPriorOfMixing(key) - logFusedSum;
}

std::vector<std::pair<double, std::string>> Written::readings() const {
  constexpr int kBeamWidth = 8;
  std::set<std::string> keys;
  const auto add = [&keys](const std::vector<std::string>& found) {
    keys.insert(found.begin(), found.end());
  };
  if (!second || second->sweepWeight > 0) add(searchFreely(keyFrames, kBeamWidth));
  for (const Frames& view : otherViews) add(searchFreely(view, kBeamWidth / 2));
  if (second) {
    add(searchFreely(second->tree, kBeamWidth));
    // The best number may be far down both lists, behind letters that look like its digits.
    Frames digits = keyFrames;
    digits.probabilities.rightCols(26) = 0;
    add(searchFreely(digits, kBeamWidth / 2));
  }
  std::vector<std::pair<double, std::string>> scored;
  scored.reserve(keys.size());
  for (const std::string& key : keys) scored.emplace_back(logLikelihoodOf(key), key);
  std::ranges::sort(scored, std::greater());
  return scored;
}

Written reconsidered(Written written, const Frames& frames, std::vector<Written> otherViews,
                     std::optional<SecondOpinion> second) {
  for (Written& view : otherViews) written.otherViews.push_back(std::move(view.keyFrames));
  written.second = second;
  if (written.second) written.second->tree.steps = fold(second->tree.steps, kKeyAlphabet);
  const bool alone = second && second->sweepWeight == 0;
  auto readings = written.readings();
  // A closer look may change a word, but must not make it vanish.
  std::erase_if(readings, [](const auto& reading) { return reading.second.empty(); });
  if (readings.empty()) return written;
  if (!alone) {
    // Together the readings keep the probability that the swept reader gave them.
    double fused = 0;
    double swept = 0;
    for (const auto& [likelihood, key] : readings) {
      fused += std::exp(likelihood - readings[0].first);
      swept += std::exp(logLikelihood(written.keyFrames, key));
    }
    written.logFusedSum = readings[0].first + std::log(fused / swept);
  }
  const std::string& best = readings[0].second;
  written.logOdds = logOddsOf(written.logLikelihoodOf(best));
  const std::string_view letters = withoutOuterPunctuation(written.text);
  if (alone) {
    written.text = withCase(second->tree, best);
  } else if (const std::vector<Span> spans = align(written.keyFrames, best);
             best != keyOf(letters)) {
    written.text.replace(letters.data() - written.text.data(), letters.size(),
                         spans.empty() ? best : withCase(frames, spans));
  }
  return written;
}

}  // namespace penmark::lexicon
