#include <functional>

#include "fitting/pen_samples.h"
#include "reading/pen_path.h"
#include "training/glyph_writer.h"
#include "training/ink_writer.h"
#include "training/numbers.h"
#include "training/pack_making.h"

namespace penmark::training {

void packPaths(const PackOptions& options, std::ostream& log) {
  const Path train = options.data / "train";
  const auto write = [&](const std::string& name, float share, double count,
                         const std::function<InkSample(size_t, Random&)>& make) {
    const auto packed = [&make](size_t index, Random& random) {
      const InkSample sample = make(index, random);
      return fitting::Sample{sample.text, fitting::packPath(reading::pathOf(sample.strokes))};
    };
    makePack(options, name + ".paths", {share, true, {}}, count, packed, log);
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
