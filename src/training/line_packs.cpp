#include <functional>

#include "fitting/augment.h"
#include "imaging/line_image.h"
#include "imaging/parallel.h"
#include "ink/raster.h"
#include "training/font_writer.h"
#include "training/glyph_writer.h"
#include "training/ink_writer.h"
#include "training/numbers.h"
#include "training/pack_making.h"
#include "training/real_lines.h"
#include "training/rewriter.h"
#include "training/splicing.h"

namespace penmark::training {
namespace {

class Packer {
 public:
  Packer(const PackOptions& options, std::ostream& log) : options_(options), log_(log) {}

  using Maker = std::function<Crop(size_t index, Random&)>;

  void real(const std::string& name, float share, const std::vector<RealLine>& lines) {
    write(name, {share, false, {}}, static_cast<double>(lines.size()), [&](size_t i, Random&) {
      return normalised({lines[i].label, lines[i].grey});
    });
  }
  void drawn(const std::string& name, float share, double count, const Maker& make) {
    write(name, {share, true, {}}, count,
          [&](size_t index, Random& random) { return normalised(make(index, random)); });
  }
  void synthetic(const std::string& name, float share, double count, const Maker& make) {
    drawn(name, share, count * options_.synthetic, make);
  }

  /// The crops are lines as they are packed, and not pictures of paper.
  void write(const std::string& name, fitting::Pack pack, double count, const Maker& make) {
    const auto packed = [&make](size_t index, Random& random) -> fitting::Sample {
      const auto [label, ink] = make(index, random);
      if (ink.empty()) return {};
      return {toTrimmed(label), fitting::PackedImage::pack({ink.data, ink.total()}, ink.rows)};
    };
    makePack(options_, name + ".lines", std::move(pack), count, packed, log_);
  }

 private:
  static Crop normalised(const Crop& crop) {
    return {crop.label, imaging::normaliseLine(crop.grey, fitting::kPackedLineRows).ink};
  }

  static std::string toTrimmed(const std::string& label) {
    const size_t first = label.find_first_not_of(' ');
    return first == label.npos ? "" : label.substr(first, label.find_last_not_of(' ') + 1 - first);
  }

  const PackOptions& options_;
  std::ostream& log_;
};

/// Words cut from the lines, less those that the reader finds plainly mislabelled.
std::vector<RealLine> wordsOf(const std::vector<RealLine>& lines, const reading::Engine& aligner,
                              uint64_t seed) {
  constexpr double kWorstWordFit = -2.5;
  const auto aligned = imaging::mapInParallel(
      lines, [&](const RealLine& line) { return alignWords(aligner, line).words; });
  Random random{seed};
  std::vector<RealLine> crops;
  for (size_t index = 0; index < lines.size(); ++index) {
    const cv::Mat1b& grey = lines[index].grey;
    for (const auto& [label, box, fit] : aligned[index]) {
      if (fit < kWorstWordFit || lexicon::keyOf(label).empty()) continue;
      const int margin = random.between(1, 3);
      const cv::Rect area(box.x - margin, 0, box.width + 2 * margin, grey.rows);
      crops.push_back({label, lines[index].writer, grey(area & cv::Rect({}, grey.size()))});
    }
  }
  return crops;
}

/// Misspelt, marred and struck-through copies of the words, which fill `share` between them.
void packSpliced(Packer& packer, const std::string& name, float share,
                 const std::vector<Crop>& words, const PackOptions& options) {
  auto sliced = imaging::mapInParallel(
      words, [&](const Crop& word) { return sliceLetters(*options.aligner, word); });
  std::erase_if(sliced, [](const auto& word) { return !word; });
  if (sliced.empty()) return;
  const auto splice = [&](auto change) {
    return [&sliced, change](size_t index, Random& random) {
      const SlicedWord& word = *sliced[index % sliced.size()];
      // A neighbour of the same height is from the same line.
      const SlicedWord& next = *sliced[(index + random.between(1, 3)) % sliced.size()];
      return change(word, next.letters[0].rows == word.letters[0].rows ? next : word, random);
    };
  };
  const auto count = static_cast<double>(std::min<size_t>(sliced.size(), 12000));
  packer.synthetic(name + "-misspelt", share * 0.82F, 5 * count, splice(misspelt));
  packer.synthetic(name + "-marred", share * 0.13F, 1.5 * count, splice(marred));
  packer.synthetic(name + "-struck", share * 0.05F, count / 2,
                   splice([](const SlicedWord& word, const SlicedWord&, Random& random) {
                     return struckThrough(word, random);
                   }));
}

/// The lines and, if there is an aligner, their words, both as they are and spliced.
void packReal(Packer& packer, const std::string& name, float share, float splicedShare,
              const std::vector<RealLine>& lines, const PackOptions& options) {
  packer.real(name, options.aligner ? share / 2 : share, lines);
  if (!options.aligner) return;
  const std::vector<RealLine> words = wordsOf(lines, *options.aligner, options.seed);
  packer.real(name + "-words", share / 2, words);
  std::vector<Crop> crops;
  crops.reserve(words.size());
  for (const RealLine& word : words) crops.push_back({word.label, word.grey});
  packSpliced(packer, name, splicedShare, crops, options);
}

cv::Mat1b inPen(const ink::Ink& strokes, Random& random) {
  return ink::rasterise(strokes, random.pick(std::array{1, 2, 2, 2, 2, 2, 3, 4})).grey;
}

int phraseLength(Random& random) {
  return random.pick(std::array{1, 1, 1, 2, 3});
}

std::vector<RealLine> frenchLines(const Path& train) {
  std::vector<RealLine> lines;
  for (const LabelledPage& page : readLabelledPages(train / "french-pages"))
    std::ranges::move(linesOnPage(page, readGrey(page.image)), std::back_inserter(lines));
  return lines;
}

void packRewritten(Packer& packer, const std::vector<RealLine>& children,
                   const std::vector<RealLine>& french, const PracticeText& text,
                   const PackOptions& options) {
  Rewriter rewriter;
  const std::map<std::string, std::vector<std::string>> hands{
      {"rewritten-young", rewriter.learn(*options.aligner, children)},
      {"rewritten-adult", rewriter.learn(*options.aligner, french)}};
  for (const auto& hand : hands) {
    if (hand.second.empty()) continue;
    packer.write(hand.first, {3.5F, false, {}}, 110000 * options.synthetic,
                 [&](size_t, Random& random) {
                   std::string label = text.asInAStory(random);
                   if (random.chance(0.12F)) label += ' ' + text.asInAStory(random);
                   return Crop{label, rewriter.write(label, random.pick(hand.second), random)};
                 });
  }
}

void packInk(Packer& packer, const InkWriter& pen, const GlyphWriter& glyphs,
             const PracticeText& text, const PackOptions& options) {
  packer.drawn("ink-words", 28, static_cast<double>(pen.words().size()),
               [&](size_t index, Random& random) {
                 return Crop{pen.words()[index].text, inPen(pen.words()[index].strokes, random)};
               });
  packer.synthetic("ink-phrases", 5, 7000, [&](size_t, Random& random) {
    const InkSample phrase = pen.phrase(random.between(2, 3), 0.04F, random);
    return Crop{phrase.text, inPen(phrase.strokes, random)};
  });
  packer.synthetic("crossed-out", 1.2F, 5000, [&](size_t, Random& random) {
    if (random.chance(0.3F)) return Crop{{nets::kCrossedOut}, inPen(scribble(random), random)};
    const InkSample word = pen.phrase(1, 1, random);
    return Crop{word.text, inPen(word.strokes, random)};
  });
  if (!options.aligner) return;
  std::vector<Crop> words(static_cast<size_t>(std::ceil(24000 * options.synthetic)));
  imaging::forEachInParallel(words.size(), [&](size_t index) {
    Random random{options.seed, index};
    const InkSample& real = random.pick(pen.words());
    const std::string label = index % 3 == 0 ? text.word(random) : real.text;
    words[index] = {label,
                    inPen(index % 3 == 0 ? glyphs.writeInk(label, random) : real.strokes, random)};
  });
  packSpliced(packer, "ink", 5, words, options);
}

void packComposed(Packer& packer, const GlyphWriter& glyphs, const PracticeText& text) {
  packer.synthetic("composed-ink", 12, 36000, [&](size_t, Random& random) {
    const std::string label = random.chance(0.12F) ? std::string(1, random.pick(nets::kLetters))
                                                   : text.phrase(phraseLength(random), random);
    return Crop{label, inPen(glyphs.writeInk(label, random), random)};
  });
  packer.synthetic("composed-pictures", 3, 10000, [&](size_t, Random& random) {
    Crop crop{text.phrase(phraseLength(random), random), {}};
    crop.grey = glyphs.writePicture(crop.label, random);
    return crop;
  });
}

void packNumbers(Packer& packer, const GlyphWriter& glyphs, const CharacterPictures& pictures) {
  packer.synthetic("numbers", 6, 60000, [&](size_t, Random& random) {
    const std::string digits = anyDigits(random);
    return Crop{digits, random.chance(0.3F)
                            ? inPen(glyphs.writeInk(digits, random), random)
                            : writeDigits(digits, pictures, random.chance(0.7F), random)};
  });
}

void packFonts(Packer& packer, const PracticeText& text) {
  const auto inFonts = [&text](Lettering lettering, int leastPixels) {
    return [&text, fonts = FontWriter(lettering), leastPixels](size_t, Random& random) {
      Crop crop{text.phrase(phraseLength(random), random), {}};
      crop.grey =
          FontWriter::write(crop.label, fonts.chooseStyle(random), random.between(leastPixels, 48));
      return crop;
    };
  };
  packer.synthetic("hand-fonts", 4, 12000, inFonts(Lettering::kHandwritten, 36));
  packer.synthetic("print-fonts", 3.5F, 12000, inFonts(Lettering::kPrinted, 13));
}

}  // namespace

void packLines(const PackOptions& options, std::ostream& log) {
  const Path train = options.data / "train";
  Packer packer(options, log);
  const PracticeText text = practiceTextFrom(train);
  const CharacterPictures pictures = readCharacterPictures(train / "characters");
  const GlyphWriter glyphs(readInkSamples(train / "ink-characters.jsonl"), pictures);

  const auto wanted = [&](const char* source) {
    return std::ranges::count(options.sources, source) > 0;
  };
  // First, so that a missing font is reported before the long work.
  if (wanted("fonts")) packFonts(packer, text);
  if (wanted("scans") || wanted("rewritten")) {
    const std::vector<RealLine> children = linesInFolder(train / "children-lines");
    const std::vector<RealLine> french = frenchLines(train);
    if (wanted("scans")) {
      packReal(packer, "children", 17, 15, children, options);
      packReal(packer, "french", 22, 6, french, options);
      packer.real("german", 4, linesInFolder(train / "german-words"));
    }
    if (wanted("rewritten") && options.aligner)
      packRewritten(packer, children, french, text, options);
  }
  if (wanted("ink"))
    packInk(packer, InkWriter(readInkSamples(train / "ink-words.jsonl")), glyphs, text, options);
  if (wanted("composed")) packComposed(packer, glyphs, text);
  if (wanted("numbers")) packNumbers(packer, glyphs, pictures);
}

}  // namespace penmark::training
