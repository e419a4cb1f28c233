#pragma once

#include <functional>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "nets/pen_reader.h"
#include "nets/reader.h"
#include "reading/letter_reading.h"
#include "reading/phrase_finding.h"
#include "reading/word_library.h"

namespace penmark::reading {

/// What finds the words on a page.
enum class Finder { kDetector, kComponents };

struct ReadOptions {
  Extent extent = Extent::kPage;
  Finder finder = Finder::kDetector;
  /// From Engine::wordList. May be null.
  std::shared_ptr<const lexicon::Dictionary> wordList = nullptr;
  size_t candidates = 5;
  /// For ink, if the writer is known.
  const WordLibrary* library = nullptr;
};

/// Everything that was trained or fitted.
struct Models {
  nets::Reader reader;
  /// These three may be absent while the first reader is being trained.
  std::optional<nets::Reader> secondReader;
  std::optional<nets::PenReader> penReader;
  std::optional<nets::Detector> detector;
  /// Absent with Method::kSweep.
  std::optional<nets::LetterClassifier> letters;
  lexicon::Dictionary dictionary;
  lexicon::MisspellingModel misspellings;
  lexicon::Calibration calibration;
};

/// A canvas as last read with one set of options, by hashes of its strokes.
struct InkMemory {
  struct KnownWord {
    /// The letters that its line's sweep gave it then.
    std::string swept;
    /// Before a writer's library had its say.
    Word word;
  };
  using Words = std::unordered_map<size_t, KnownWord>;
  struct KnownLine {
    Line line;
    Words words;
  };
  std::unordered_map<size_t, KnownLine> lines;
};

/// A page made upright and clean, with its words in those pixels.
struct Survey {
  imaging::CleanPage clean;
  std::vector<Line> lines;
  int quarterTurns = 0;
};

/// Reads images and ink. It may be called from many threads at once.
class Engine {
 public:
  explicit Engine(Models models, Method method = Method::kAuto)
      : models_(std::move(models)), method_(method) {}

  Page readImage(const cv::Mat1b& grey, const ReadOptions& options) const;

  Survey survey(const imaging::Sheet& sheet, const ReadOptions& options) const;

  /// With a `memory`, only the lines that have changed since the last call are swept, and only
  /// their new words get a closer look.
  Page readInk(const ink::Ink& strokes, const ReadOptions& options,
               InkMemory* memory = nullptr) const;

  /// Worth calling before anyone waits for ink to be read. Only the first call does anything.
  void warmUp() const;

  std::shared_ptr<const lexicon::Dictionary> wordList(
      std::vector<lexicon::Dictionary::Entry> entries) const;

  /// Steps of reading, for those that mark, inspect, calibrate or align.
  std::vector<lexicon::Frames> sweep(std::span<const Phrase> phrases) const;
  /// The second reader's frames for the first `count` of reading::otherViews.
  std::vector<lexicon::Frames> sweepAgain(const cv::Mat1b& ink, std::string_view text, size_t count,
                                          const Leaning& leaning = {}) const;
  /// The pen reader's frames for the first `count` of reading::penViews.
  std::vector<lexicon::Frames> followPen(const ink::Ink& strokes, std::string_view text,
                                         size_t count) const;
  /// As reading::secondOpinion.
  std::optional<lexicon::SecondOpinion> secondOpinion(const cv::Mat1b& ink, bool separate) const;
  std::vector<Line> readPhrases(const std::vector<Phrase>& phrases,
                                const ReadOptions& options) const;
  std::vector<Line> readPhrases(const std::vector<Phrase>& phrases, Extent extent,
                                const std::function<Word(const WordFrames&)>& wordOf) const;
  lexicon::Vocabulary vocabulary(const ReadOptions& options) const;
  const lexicon::Calibration& calibration() const { return models_.calibration; }
  const nets::Reader& reader() const { return models_.reader; }
  /// Both throw std::runtime_error if the weights are missing.
  const nets::Detector& detector() const;
  const nets::LetterClassifier& letters() const;

 private:
  Models models_;
  Method method_;
  lexicon::Dictionary noList_;
  mutable std::once_flag warmed_;
};

}  // namespace penmark::reading
