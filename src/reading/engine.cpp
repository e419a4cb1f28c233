#include "reading/engine.h"

#include <algorithm>

#include "imaging/parallel.h"
#include "lexicon/ascii.h"
#include "reading/columns.h"
#include "reading/ink_reading.h"
#include "reading/orientation.h"
#include "reading/page_reading.h"
#include "reading/pen_path.h"
#include "reading/word_reading.h"

namespace penmark::reading {
namespace {

/// Wider strips fall out of the processor's cache.
constexpr int kStripColumns = 640;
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

std::vector<lexicon::Frames> asFrames(const std::vector<std::vector<float>>& outputs) {
  std::vector<lexicon::Frames> frames;
  for (const std::vector<float>& values : outputs) {
    const auto count = static_cast<Eigen::Index>(values.size() / nets::kClassCount);
    frames.push_back({lexicon::Frames::Matrix::Map(values.data(), count, nets::kClassCount),
                      std::string(nets::kAlphabet)});
  }
  return frames;
}

std::vector<lexicon::Frames> sweepWith(const nets::Reader& reader,
                                       std::span<const Phrase> phrases) {
  std::vector<std::span<const uint8_t>> lines;
  for (const Phrase& phrase : phrases)
    lines.emplace_back(phrase.image.ink.data, phrase.image.ink.total());
  return asFrames(reader.read(lines));
}

template <typename Model>
const Model& installed(const std::optional<Model>& model, const std::string& name) {
  if (!model)
    throw std::runtime_error("The " + name + "'s weights are missing. Install Penmark again.");
  return *model;
}

bool hasLetters(const Word& word) {
  return word.crossedOut() || std::ranges::any_of(word.written, lexicon::isLetterOrDigit);
}

}  // namespace

std::vector<lexicon::Frames> Engine::sweep(std::span<const Phrase> phrases) const {
  return sweepWith(models_.reader, phrases);
}

std::vector<lexicon::Frames> Engine::sweepAgain(const cv::Mat1b& ink, std::string_view text,
                                                size_t count) const {
  return sweepWith(installed(models_.secondReader, "second reader"), otherViews(ink, text, count));
}

std::vector<lexicon::Frames> Engine::followPen(const ink::Ink& strokes, std::string_view text,
                                               size_t count) const {
  const std::vector<nets::PenPath> views = penViews(strokes, text, count);
  if (views.empty()) return {};
  return asFrames(installed(models_.penReader, "pen reader").read(views));
}

lexicon::Vocabulary Engine::vocabulary(const ReadOptions& options) const {
  return {models_.dictionary, options.wordList ? *options.wordList : noList_, models_.misspellings,
          options.extent == Extent::kWord};
}

std::shared_ptr<const lexicon::Dictionary> Engine::wordList(
    std::vector<lexicon::Dictionary::Entry> entries) const {
  return std::make_shared<const lexicon::Dictionary>(
      lexicon::listAheadOf(models_.dictionary, std::move(entries)));
}

std::vector<Line> Engine::readPhrases(const std::vector<Phrase>& phrases,
                                      const ReadOptions& options) const {
  return readPhrases(phrases, options.extent,
                     [&](const WordFrames& seen) { return readWord(*this, seen, options); });
}

std::vector<Line> Engine::readPhrases(const std::vector<Phrase>& phrases, Extent extent,
                                      const std::function<Word(const WordFrames&)>& wordOf) const {
  std::vector<WordFrames> seen;
  std::vector<const Phrase*> phraseOf;
  const Phrase* phrase = phrases.data();
  for (const auto& batch :
       imaging::mapInParallel(batchesOf(phrases), [this](auto some) { return sweep(some); })) {
    for (const lexicon::Frames& frames : batch) {
      std::ranges::move(divideIntoWords(*phrase, frames), std::back_inserter(seen));
      phraseOf.resize(seen.size(), phrase++);
    }
  }
  std::vector<Word> words = imaging::mapInParallel(seen, wordOf);

  std::vector<Line> lines(phrases.empty() ? 0 : phrases.back().line + 1);
  for (size_t index = 0; index < words.size(); ++index) {
    Word& word = words[index];
    // Letters without ink of their own are a neighbour's, or were seen in a ruled line.
    if (word.box.empty() || word.written.empty()) continue;
    lines[phraseOf[index]->line].words.push_back(std::move(word));
  }
  // On a page, a line of punctuation alone is dirt.
  std::erase_if(lines, [&](const Line& line) {
    return extent == Extent::kPage ? std::ranges::none_of(line.words, hasLetters)
                                   : line.words.empty();
  });
  return lines;
}

const nets::Detector& Engine::detector() const {
  return installed(models_.detector, "word detector");
}

const nets::LetterClassifier& Engine::letters() const {
  return installed(models_.letters, "letter classifier");
}

std::optional<lexicon::SecondOpinion> Engine::secondOpinion(const cv::Mat1b& ink,
                                                            bool separate) const {
  return method_ == Method::kSweep ? std::nullopt
                                   : reading::secondOpinion(letters(), method_, ink, separate);
}

Survey Engine::survey(const imaging::Sheet& sheet, const ReadOptions& options) const {
  const auto turned = [&](int turns) {
    Survey found{imaging::cleanPage(sheet, turns), {}, turns};
    found.lines = readCleanPage(*this, found.clean, options);
    return found;
  };
  Survey asGiven = turned(0);
  if (isPlainlyUpright(asGiven.lines)) return asGiven;
  const int turns = bestQuarterTurns(asGiven.clean, [this](const auto& phrases) {
    return readPhrases(phrases, {.candidates = 0});
  });
  if (turns == 0) return asGiven;
  Survey other = turned(turns);
  return legibleLetters(other.lines) > legibleLetters(asGiven.lines) ? other : asGiven;
}

Page Engine::readImage(const cv::Mat1b& grey, const ReadOptions& options) const {
  Page page{grey.size()};
  if (options.extent != Extent::kPage) {
    page.lines = readPhrases(phrasesInCrop(grey, options.extent), options);
    return page;
  }
  Survey found = survey(imaging::sheetIn(grey), options);
  page.quarterTurns = found.quarterTurns;
  page.lines = inColumnOrder(std::move(found.lines));
  for (Line& line : page.lines) {
    for (Word& word : line.words)
      word.box = imaging::originalBox(word.box, found.clean.toOriginal, grey.size());
  }
  return page;
}

Page Engine::readInk(const ink::Ink& strokes, const ReadOptions& options, InkMemory* memory) const {
  InkMemory none;
  return readRemembering(*this, strokes, options, memory != nullptr ? *memory : none);
}

void Engine::warmUp() const {
  std::call_once(warmed_, [this] {
    // A lone letter takes every kind of reading.
    readInk({{{0, 0}, {0, 40}, {30, 40}}}, {});
    models_.reader.warmUp();
    if (models_.secondReader) models_.secondReader->warmUp();
    if (models_.penReader) models_.penReader->warmUp();
  });
}

}  // namespace penmark::reading
