#include "reading/engine.h"

#include <algorithm>

#include "imaging/parallel.h"
#include "lexicon/ascii.h"

namespace penmark::reading {
namespace {

/// Wider strips fall out of the processor's cache.
constexpr int kStripColumns = 768;
constexpr float kSurelyCrossedOut = 0.7F;

/// Runs of phrases that fill about one strip each.
std::vector<std::span<const Phrase>> batchesOf(std::span<const Phrase> phrases) {
  std::vector<std::span<const Phrase>> batches;
  while (!phrases.empty()) {
    size_t count = 0;
    for (int columns = 0; count < phrases.size() && columns < kStripColumns; ++count) {
      columns += phrases[count].image.ink.cols;
    }
    batches.push_back(phrases.first(count));
    phrases = phrases.subspan(count);
  }
  return batches;
}

bool hasLetters(const Word& word) {
  return word.crossedOut() || std::ranges::any_of(word.written, lexicon::isLetterOrDigit);
}

}  // namespace

lexicon::Written writtenIn(const lexicon::Frames& frames) {
  return lexicon::readWritten(frames, std::string{' ', nets::kCrossedOut});
}

std::vector<lexicon::Frames> Engine::sweep(std::span<const Phrase> phrases) const {
  std::vector<std::span<const uint8_t>> lines;
  for (const Phrase& phrase : phrases) lines.emplace_back(phrase.image.ink.data, phrase.image.ink.total());
  std::vector<lexicon::Frames> frames;
  for (const std::vector<float>& values : models_.reader.read(lines)) {
    const auto count = static_cast<Eigen::Index>(values.size() / nets::kClassCount);
    frames.push_back({lexicon::Frames::Matrix::Map(values.data(), count, nets::kClassCount),
                      std::string(nets::kAlphabet)});
  }
  return frames;
}

lexicon::Vocabulary Engine::vocabulary(const ReadOptions& options) const {
  return {models_.dictionary, options.wordList ? *options.wordList : noList_, models_.misspellings};
}

std::shared_ptr<const lexicon::Dictionary> Engine::wordList(std::vector<lexicon::Dictionary::Entry> entries) const {
  return std::make_shared<const lexicon::Dictionary>(lexicon::listAheadOf(models_.dictionary, std::move(entries)));
}

Word Engine::readWord(const WordFrames& seen, const ReadOptions& options) const {
  Word word;
  word.box = seen.box;
  word.kind = seen.detected.value_or(Kind::kHandwritten);
  const float standing = (1 - seen.frames.probabilities.col(seen.frames.columnOf(nets::kCrossedOut))).prod();
  const lexicon::Written written = writtenIn(seen.frames);
  if (1 - standing > (written.text.empty() ? 0.3F : kSurelyCrossedOut) && written.text.size() < 3) {
    word.written = kCrossedOutText;
    return word;
  }
  word.written = written.text;
  word.confidence = static_cast<float>(written.confidence(models_.calibration)) * standing;
  word.inDictionary = vocabulary(options).knows(written.text);
  word.candidates = lexicon::rank(lexicon::gatherEvidence(written, vocabulary(options)), written.text,
                                  models_.calibration, options.candidates);
  for (lexicon::Candidate& candidate : word.candidates) candidate.score *= standing;
  return word;
}

std::vector<Line> Engine::readPhrases(const std::vector<Phrase>& phrases, const ReadOptions& options) const {
  const auto batches = batchesOf(phrases);
  std::vector<std::vector<Word>> words(phrases.size());
  imaging::forEachInParallel(batches.size(), [&](size_t index) {
      const std::span<const Phrase> batch = batches[index];
      const std::vector<lexicon::Frames> frames = sweep(batch);
      for (size_t i = 0; i < batch.size(); ++i) {
        for (const WordFrames& seen : divideIntoWords(batch[i], frames[i])) {
          // Letters without ink of their own are a neighbour's, or were seen in a ruled line.
          if (seen.box.empty()) continue;
          Word word = readWord(seen, options);
          if (!word.written.empty()) words[&batch[i] - phrases.data()].push_back(std::move(word));
        }
      }
  });
  std::vector<Line> lines(phrases.empty() ? 0 : phrases.back().line + 1);
  for (size_t i = 0; i < phrases.size(); ++i) {
    std::ranges::move(words[i], std::back_inserter(lines[phrases[i].line].words));
  }
  // On a page, a line of punctuation alone is dirt.
  std::erase_if(lines, [&](const Line& line) {
    return options.extent == Extent::kPage ? std::ranges::none_of(line.words, hasLetters) : line.words.empty();
  });
  return lines;
}

Page Engine::readImage(const cv::Mat1b& grey, const ReadOptions& options) const {
  Page page{grey.size(), {}};
  if (options.extent != Extent::kPage) {
    page.lines = readPhrases(phrasesInCrop(grey, options.extent), options);
    return page;
  }
  const imaging::CleanPage clean = imaging::cleanPage(grey);
  page.lines = readPhrases(phrasesFromComponents(clean), options);
  for (Line& line : page.lines) {
    for (Word& word : line.words) word.box = clean.originalBox(word.box, grey.size());
  }
  return page;
}

Page Engine::readInk(const ink::Ink& strokes, const ReadOptions& options) const {
  const cv::Point2f corner = ink::bounds(strokes).br();
  return {{std::max(corner.x, 0.F), std::max(corner.y, 0.F)},
          readPhrases(phrasesInInk(strokes, options.extent), options)};
}

}  // namespace penmark::reading
