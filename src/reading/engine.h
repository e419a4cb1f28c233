#pragma once

#include <memory>

#include "nets/reader.h"
#include "reading/phrase_finding.h"

namespace penmark::reading {

struct ReadOptions {
  Extent extent = Extent::kPage;
  /// From Engine::wordList. May be null.
  std::shared_ptr<const lexicon::Dictionary> wordList = nullptr;
  size_t candidates = 5;
};

/// Everything that was trained or fitted.
struct Models {
  nets::Reader reader;
  lexicon::Dictionary dictionary;
  lexicon::MisspellingModel misspellings;
  lexicon::Calibration calibration;
};

/// Reads images and ink. It may be called from many threads at once.
class Engine {
 public:
  explicit Engine(Models models) : models_(std::move(models)) {}

  Page readImage(const cv::Mat1b& grey, const ReadOptions& options) const;
  Page readInk(const ink::Ink& strokes, const ReadOptions& options) const;

  std::shared_ptr<const lexicon::Dictionary> wordList(std::vector<lexicon::Dictionary::Entry> entries) const;

  /// The steps of reading, for those that measure or align.
  std::vector<lexicon::Frames> sweep(std::span<const Phrase> phrases) const;
  lexicon::Vocabulary vocabulary(const ReadOptions& options) const;
  const Models& models() const { return models_; }

 private:
  std::vector<Line> readPhrases(const std::vector<Phrase>& phrases, const ReadOptions& options) const;
  Word readWord(const WordFrames& seen, const ReadOptions& options) const;

  Models models_;
  lexicon::Dictionary noList_;
};

/// The letters of one word's frames.
lexicon::Written writtenIn(const lexicon::Frames& frames);

}  // namespace penmark::reading
