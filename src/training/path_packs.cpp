#include <functional>

#include "classroom/key.h"
#include "fitting/pack_file.h"
#include "fitting/pen_samples.h"
#include "imaging/parallel.h"
#include "reading/pen_path.h"
#include "training/glyph_writer.h"
#include "training/ink_writer.h"
#include "training/numbers.h"
#include "training/packs.h"

namespace penmark::training {

void packPaths(const PackOptions& options, std::ostream& log) {
  const Path train = options.data / "train";
  std::filesystem::create_directories(options.output);
  const auto write = [&](const std::string& name, float share, double count,
                         const std::function<InkSample(size_t, Random&)>& make) {
    fitting::Pack pack{share, true,
                       std::vector<fitting::Sample>(static_cast<size_t>(std::ceil(count)))};
    imaging::forEachInParallel(pack.samples.size(), [&](size_t index) {
      Random random{options.seed, classroom::codeOf(name), index};
      const InkSample sample = make(index, random);
      pack.samples[index] = {sample.text, fitting::packPath(reading::pathOf(sample.strokes))};
    });
    fitting::writePack(options.output / (name + ".paths"), pack);
    log << name << ": " << pack.samples.size() << " samples" << std::endl;
  };
  const PracticeText text = practiceTextFrom(train);
  const GlyphWriter glyphs(readInkSamples(train / "ink-characters.jsonl"), {});
  const InkWriter pen(readInkSamples(train / "ink-words.jsonl"));
  write("words", 70, static_cast<double>(pen.words().size()),
        [&](size_t index, Random&) { return pen.words()[index]; });
  write("phrases", 3, 5000 * options.synthetic,
        [&](size_t, Random& random) { return pen.phrase(2, 0, random); });
  write("composed", 25, 70000 * options.synthetic, [&](size_t, Random& random) {
    const std::string label = random.chance(0.2F)
                                  ? std::string(1, random.pick(nets::kLetters))
                                  : text.phrase(random.chance(0.1F) ? 2 : 1, random);
    return InkSample{label, {}, glyphs.writeInk(label, random)};
  });
  write("numbers", 2, 10000 * options.synthetic, [&](size_t, Random& random) {
    const std::string digits = anyDigits(random);
    return InkSample{digits, {}, glyphs.writeInk(digits, random)};
  });
}

}  // namespace penmark::training
