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

lexicon::Frames::Matrix asMatrix(const std::vector<float>& values, int columns) {
  return lexicon::Frames::Matrix::Map(values.data(), std::ssize(values) / columns, columns);
}

std::vector<lexicon::Frames> asFrames(const std::vector<std::vector<float>>& outputs) {
  std::vector<lexicon::Frames> frames;
  frames.reserve(outputs.size());
  for (const std::vector<float>& values : outputs)
    frames.push_back({asMatrix(values, nets::kClassCount), std::string(nets::kAlphabet)});
  return frames;
}

nets::Reader::Results sweepWith(const nets::Reader& reader, std::span<const Phrase> phrases,
                                const nets::Reader::Sharer& share = {}) {
  std::vector<std::span<const uint8_t>> lines;
  for (const Phrase& phrase : phrases)
    lines.emplace_back(phrase.image.ink.data, phrase.image.ink.total());
  return reader.read(lines, share);
}

std::vector<Sweep> asSweeps(const nets::Reader::Results& results) {
  std::vector<Sweep> sweeps;
  auto look = results.looks.begin();
  for (lexicon::Frames& frames : asFrames(results.probabilities)) {
    auto looks = asMatrix(*look, static_cast<int>(look->size()) / frames.count());
    sweeps.push_back({std::move(frames), std::move(looks)});
    ++look;
  }
  return sweeps;
}

std::vector<Sweep> sweepAll(const nets::Reader& reader, std::span<const Phrase> phrases) {
  const auto batches = batchesOf(phrases);
  // Someone is waiting with a pen, and the other cores are idle.
  if (batches.size() == 1 && !phrases[0].strokes.empty())
    return asSweeps(sweepWith(reader, phrases, imaging::forEachInParallel));
  std::vector<Sweep> sweeps;
  for (const auto& results :
       imaging::mapInParallel(batches, [&](auto batch) { return sweepWith(reader, batch); }))
    std::ranges::move(asSweeps(results), std::back_inserter(sweeps));
  return sweeps;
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
  return asFrames(sweepWith(models_.reader, phrases).probabilities);
}

std::vector<lexicon::Frames> Engine::sweepAgain(const cv::Mat1b& ink, std::string_view text,
                                                size_t count, const Leaning& leaning) const {
  const nets::Reader& reader = installed(models_.secondReader, "second reader");
  std::vector<lexicon::Frames> views;
  for (Sweep& view : asSweeps(sweepWith(reader, otherViews(ink, text, count)))) {
    if (leaning) leaning(view);
    views.push_back(std::move(view.frames));
  }
  return views;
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
  std::vector<Sweep> sweeps = sweepAll(models_.reader, phrases);
  std::vector<Sweep*> scannedHand(phrases.size());
  // A word or a line has too few letters to learn a hand from.
  for (size_t index = 0; extent == Extent::kPage && index < phrases.size(); ++index) {
    if (phrases[index].strokes.empty() && phrases[index].kind() == Kind::kHandwritten)
      scannedHand[index] = &sweeps[index];
  }
  const Lookalikes lookalikes(scannedHand);
  for (size_t index = 0; index < phrases.size(); ++index) {
    Lookalikes::Stretch own{index, 0, 0};
    for (WordFrames& word : divideIntoWords(phrases[index], sweeps[index].frames)) {
      own = {index, own.end, own.end + word.frames.count()};
      if (scannedHand[index] != nullptr)
        word.leaning = [&lookalikes, own](Sweep& again) { lookalikes.lean(own, again); };
      seen.push_back(std::move(word));
    }
    phraseOf.resize(seen.size(), &phrases[index]);
  }
  // Of ink, usually one word is new, and its readers share the cores instead.
  std::vector<Word> words;
  if (phrases.empty() || phrases[0].strokes.empty())
    words = imaging::mapInParallel(seen, wordOf);
  else
    std::ranges::transform(seen, std::back_inserter(words), wordOf);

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
