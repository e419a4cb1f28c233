#include "reading/word_reading.h"

#include <algorithm>
#include <functional>

#include "imaging/components.h"
#include "imaging/parallel.h"
#include "lexicon/ascii.h"
#include "nets/reader_shape.h"

namespace penmark::reading {

namespace {

/// Under these log odds, a number or a single letter gets every help, and ink has its path
/// followed.
constexpr double kSureLogOdds = 4;

/// Characters that touch are read better by sweeping alone.
bool standApart(const cv::Mat1b& ink, size_t characters) {
  constexpr int kLeastArea = 15;
  return imaging::findComponents(ink > 100, kLeastArea).pieces.size() >= characters;
}

/// How many more times doubtful handwriting is swept.
size_t sweepsFor(const WordFrames& seen, double logOdds) {
  // The picture of a lone word is quickly read, and has no neighbours to help it.
  constexpr double kLoneCaution = 1.5;
  if (seen.lone && seen.strokes.empty()) logOdds -= kLoneCaution;
  if (logOdds >= kDoubtfulLogOdds) return 0;
  // With the pen reader's help, more sweeps gain nothing.
  return logOdds >= kDoubtfulLogOdds - 1 || !seen.strokes.empty() ? 1 : 3;
}

/// What the second reader and the pen reader make of a word that was first read as `written`.
std::vector<lexicon::Written> otherReadings(const Engine& engine, const WordFrames& seen,
                                            const lexicon::Written& written, size_t sweeps) {
  // The pen's path tells what no picture can, so it has as much say as all the sweeps together.
  const bool follow = !seen.strokes.empty() && written.logOdds < kSureLogOdds;
  std::vector<lexicon::Written> views;
  std::vector<lexicon::Written> paths;
  const auto sweep = [&] {
    for (const lexicon::Frames& frames :
         engine.sweepAgain(seen.ink, written.text, sweeps, seen.leaning)) {
      // A view that takes a ruled line for a crossing-out would vote for no letters at all.
      if (chanceWithout(nets::kCrossedOut, frames) > 0.8F) views.push_back(writtenIn(frames));
    }
  };
  const auto followPen = [&] {
    const size_t count = std::min(kMostViews, sweeps + 1);
    for (const lexicon::Frames& frames : engine.followPen(seen.strokes, written.text, count))
      paths.push_back(writtenIn(frames));
  };
  std::vector<std::function<void()>> jobs;
  if (sweeps > 0) jobs.emplace_back(sweep);
  if (follow) jobs.emplace_back(followPen);
  imaging::forEachInParallel(jobs.size(), [&](size_t index) { jobs[index](); });
  std::ranges::move(paths, std::back_inserter(views));
  return views;
}

}  // namespace

float chanceWithout(char character, const lexicon::Frames& frames) {
  return (1 - frames.probabilities.col(frames.columnOf(character))).prod();
}

lexicon::Written writtenIn(const lexicon::Frames& frames) {
  return lexicon::readWritten(frames, std::string{' ', nets::kCrossedOut, nets::kMarred});
}

lexicon::Written writtenIn(const Engine& engine, const WordFrames& seen) {
  lexicon::Written written = writtenIn(seen.frames);
  const std::string_view letters = lexicon::withoutOuterPunctuation(written.text);
  // The classifier knows no punctuation, and a key would lose the point in 3.5.
  if (letters.size() != lexicon::keyOf(letters).size() || letters.empty()) return written;
  const bool handwritten = seen.kind == Kind::kHandwritten && !seen.ink.empty();
  const float digit =
      written.keyFrames.probabilities.middleCols(written.keyFrames.columnOf('0'), 10).maxCoeff();
  const bool separate = handwritten && written.logOdds < kSureLogOdds &&
                        (letters.size() == 1 || digit > (letters.size() <= 3 ? 0.05F : 0.25F));
  // For more than one character, the pen reader is the better help.
  const bool spellOut = separate && (letters.size() == 1 || seen.strokes.empty());
  auto second = engine.secondOpinion(seen.ink, spellOut && standApart(seen.ink, letters.size()));
  const size_t sweeps = separate ? kMostViews : sweepsFor(seen, written.logOdds);
  auto views = otherReadings(engine, seen, written, handwritten ? sweeps : 0);
  return second || !views.empty() ? lexicon::reconsidered(std::move(written), seen.frames,
                                                          std::move(views), std::move(second))
                                  : written;
}

Word readWord(const Engine& engine, const WordFrames& seen, const ReadOptions& options) {
  const lexicon::Vocabulary vocabulary = engine.vocabulary(options);
  const lexicon::Calibration& calibration = engine.calibration();
  Word word{seen.box, seen.kind};
  const float standing = chanceWithout(nets::kCrossedOut, seen.frames);
  const lexicon::Written written = writtenIn(engine, seen);
  if (standing < (written.text.empty() ? 0.7F : 0.3F) && written.text.size() < 3) {
    word.written = kCrossedOutText;
    return word;
  }
  word.written = written.text;
  word.confidence = static_cast<float>(written.confidence(calibration)) * standing;
  word.inDictionary = vocabulary.knows(written.text);
  if (options.candidates == 0) return word;
  const bool mayBeMisspelt = seen.kind == Kind::kHandwritten || !word.inDictionary;
  word.candidates = lexicon::rank(lexicon::gatherEvidence(written, vocabulary, mayBeMisspelt),
                                  written.text, calibration, options.candidates);
  for (lexicon::Candidate& candidate : word.candidates) candidate.score *= standing;
  return word;
}

}  // namespace penmark::reading
