#include "reading/word_reading.h"

#include "nets/reader_shape.h"

namespace penmark::reading {

lexicon::Written writtenIn(const lexicon::Frames& frames) {
  return lexicon::readWritten(frames, std::string{' ', nets::kCrossedOut, nets::kMarred});
}

Word readWord(const WordFrames& seen, const lexicon::Vocabulary& vocabulary,
              const lexicon::Calibration& calibration, size_t candidates) {
  Word word{seen.box, seen.kind};
  const float standing =
      (1 - seen.frames.probabilities.col(seen.frames.columnOf(nets::kCrossedOut))).prod();
  const lexicon::Written written = writtenIn(seen.frames);
  if (standing < (written.text.empty() ? 0.7F : 0.3F) && written.text.size() < 3) {
    word.written = kCrossedOutText;
    return word;
  }
  word.written = written.text;
  word.confidence = static_cast<float>(written.confidence(calibration)) * standing;
  word.inDictionary = vocabulary.knows(written.text);
  if (candidates == 0) return word;
  word.candidates = lexicon::rank(lexicon::gatherEvidence(written, vocabulary), written.text,
                                  calibration, candidates);
  for (lexicon::Candidate& candidate : word.candidates) candidate.score *= standing;
  return word;
}

}  // namespace penmark::reading
