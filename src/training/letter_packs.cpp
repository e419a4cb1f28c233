#include <algorithm>

#include <opencv2/imgproc.hpp>

#include "fitting/augment.h"
#include "fitting/pack_file.h"
#include "imaging/parallel.h"
#include "ink/raster.h"
#include "lexicon/ascii.h"
#include "training/packs.h"

namespace penmark::training {
namespace {

using LetterSamples = std::vector<fitting::Sample>;

fitting::Sample letterSample(std::string label, const cv::Mat1b& ink) {
  const cv::Mat1b letter = imaging::centredLetter(ink, nets::kLetterSide);
  return {std::move(label), fitting::PackedImage::pack({letter.data, letter.total()}, letter.rows)};
}

cv::Mat1b lineImageOf(const fitting::PackedImage& packed) {
  cv::Mat1b ink;
  cv::Mat1f(packed.unpack(), true).reshape(1, packed.rows).convertTo(ink, CV_8U, 255);
  const int spare = (packed.rows - nets::kLineRows) / 2;
  return ink.rowRange(spare, spare + nets::kLineRows).clone();
}

/// The runs of a word's pieces that are its letters, and some that are none. Forced alignment with
/// an earlier classifier tells which, so these are model-labelled.
LetterSamples runsIn(const reading::Engine& aligner, const fitting::Sample& word,
                     fitting::Random random) {
  constexpr double kWorstLetterFit = -4;
  constexpr double kMostOverlap = 0.75;
  std::string label = word.label;
  std::erase_if(label, std::not_fn(lexicon::isLetterOrDigit));
  const imaging::CutInk cut = imaging::cutIntoPieces(lineImageOf(word.image));
  lexicon::LetterTree tree = reading::letterTreeOf(aligner.letters(), cut);
  tree.steps = lexicon::fold(tree.steps, lexicon::kKeyAlphabet);
  const std::string key = lexicon::keyOf(label);
  if (key.empty() ||
      lexicon::logLikelihood(tree, key) < kWorstLetterFit * static_cast<double>(key.size()))
    return {};

  // The ink before each piece.
  std::vector<double> inked{0};
  for (int piece = 1; piece <= tree.pieces(); ++piece)
    inked.push_back(inked.back() + cv::countNonZero(cut.pieces.labels == piece));
  std::vector<lexicon::Step> path = lexicon::bestPath(tree, key);
  std::erase_if(path, [](const lexicon::Step& step) { return step.letter == 0; });
  LetterSamples samples;
  for (size_t index = 0; index < path.size(); ++index)
    samples.push_back(
        letterSample({label[index]}, cut.inkOf({path[index].run.first, path[index].run.end})));
  for (const lexicon::LetterTree::Run& run : tree.runs) {
    const bool nearlyALetter = std::ranges::any_of(path, [&](const lexicon::Step& step) {
      return inked[std::min(run.end, step.run.end)] - inked[std::max(run.first, step.run.first)] >
             kMostOverlap * (inked[std::max(run.end, step.run.end)] -
                             inked[std::min(run.first, step.run.first)]);
    });
    if (!nearlyALetter && random.chance(0.15F))
      samples.push_back(letterSample({}, cut.inkOf({run.first, run.end})));
  }
  return samples;
}

}  // namespace

void packLetters(const PackOptions& options, std::ostream& log) {
  const auto write = [&](const std::string& name, float share, LetterSamples samples) {
    log << name << ": " << samples.size() << " samples" << std::endl;
    fitting::writePack(options.output / (name + ".letters"), {share, false, std::move(samples)});
  };
  LetterSamples digits;
  LetterSamples letters;
  for (const auto& [character, pictures] :
       readCharacterPictures(options.data / "train/characters")) {
    for (const cv::Mat1b& picture : pictures)
      (lexicon::isDigit(character) ? digits : letters)
          .push_back(letterSample({character}, picture));
  }
  write("digits", 12, std::move(digits));
  write("letters", 20, std::move(letters));

  std::vector<InkSample> inked = readInkSamples(options.data / "train/ink-characters.jsonl");
  std::erase_if(
      inked, [](const InkSample& sample) { return !lexicon::isLetterOrDigit(sample.text.at(0)); });
  write("ink", 10, imaging::mapInParallel(inked, [](const InkSample& sample) {
          cv::Mat1b ink = 255 - ink::rasterise(sample.strokes, 4).grey;
          const double scale = std::min(1.0, 32.0 / std::max(ink.rows, ink.cols));
          cv::resize(ink, ink, {}, scale, scale, cv::INTER_AREA);
          return letterSample(sample.text, ink);
        }));

  if (!options.aligner) return;
  for (const auto& [name, share, most] : {std::tuple{"children-words", 20.F, 13000},
                                          {"numbers", 36.F, 40000},
                                          {"composed-ink", 9.F, 5000},
                                          {"composed-pictures", 5.F, 2500}}) {
    const Path path = options.output / (std::string(name) + ".lines");
    if (!exists(path)) throw std::runtime_error(path.string() + " is missing. Run pack first.");
    LetterSamples words = fitting::readPack(path).samples;
    words.resize(std::min(words.size(), static_cast<size_t>(most * options.synthetic)));
    LetterSamples runs;
    for (LetterSamples& some : imaging::mapInParallel(words, [&](const fitting::Sample& word) {
           return runsIn(*options.aligner, word,
                         {options.seed, static_cast<uint64_t>(&word - words.data())});
         }))
      std::ranges::move(some, std::back_inserter(runs));
    write(name, share, std::move(runs));
  }
}

}  // namespace penmark::training
