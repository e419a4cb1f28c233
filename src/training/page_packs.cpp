#include <opencv2/imgproc.hpp>

#include "fitting/tiles.h"
#include "imaging/levels.h"
#include "imaging/parallel.h"
#include "reading/word_detection.h"
#include "training/packs.h"
#include "training/worksheet.h"

namespace penmark::training {
namespace {

fitting::Sample packed(BoxedPage page) {
  const cv::Mat1b input =
      reading::detectorInput(imaging::flattened(page.grey), reading::kDetectorScale);
  for (nets::Box& word : page.words) {
    for (float* length : {&word.x, &word.y, &word.width, &word.height})
      *length *= reading::kDetectorScale;
  }
  return {fitting::labelOf(page.words),
          fitting::PackedImage::pack({input.data, input.total()}, input.rows)};
}

struct AlignedPage {
  fitting::Sample sample;
  std::vector<AlignedLine> lines;
};

/// Whatever has no box is rubbed out, or it would be learnt as background.
AlignedPage alignPage(const LabelledPage& labels, const reading::Engine& aligner) {
  BoxedPage page{readGrey(labels.image), {}};
  const std::vector<RealLine> lines = linesOnPage(labels, page.grey);
  const int paper = imaging::Histogram(page.grey).quantile(0.6);
  AlignedPage aligned;
  int top = page.grey.rows;
  for (const RealLine& line : lines) {
    const auto& words = aligned.lines.emplace_back(alignWords(aligner, line)).words;
    top = std::min(top, line.origin.y);
    if (words.empty())
      page.grey(cv::Rect(line.origin, line.grey.size())).setTo(paper, line.grey < paper - 20);
    for (const AlignedLine::Word& word : words) {
      const cv::Rect2f box = word.box + line.origin;
      if (word.label.size() == 1 && std::ispunct(word.label[0]) != 0 &&
          word.label[0] != nets::kCrossedOut)
        continue;
      page.words.push_back({box.x, box.y, box.width, box.height, nets::BoxClass::kHandwritten});
    }
  }
  page.grey.rowRange(0, std::max(0, top - 4)).setTo(paper);
  aligned.sample = packed(std::move(page));
  return aligned;
}

}  // namespace

void packPages(const PackOptions& options, std::ostream& log) {
  const Path train = options.data / "train";
  std::filesystem::create_directories(options.output);
  const auto write = [&](const std::string& name, const fitting::Pack& pack) {
    fitting::writePack(options.output / (name + ".pages"), pack);
    log << name << ": " << pack.samples.size() << " pages" << std::endl;
  };
  const InkWriter pen(readInkSamples(train / "ink-words.jsonl"));
  const GlyphWriter glyphs(readInkSamples(train / "ink-characters.jsonl"), {});
  const PracticeText text({});
  WordCutouts cutouts(pen, glyphs, text);

  const std::vector<RealLine> children = linesInFolder(train / "children-lines");
  const auto childrenAligned = imaging::mapInParallel(
      children, [&](const RealLine& line) { return alignWords(*options.aligner, line); });
  for (size_t i = 0; i < children.size(); ++i)
    cutouts.addRealLine(children[i].writer, childrenAligned[i]);

  fitting::Pack french{1, false, {}};
  for (AlignedPage& page : imaging::mapInParallel(
           readLabelledPages(train / "french-pages"),
           [&](const LabelledPage& labels) { return alignPage(labels, *options.aligner); })) {
    french.samples.push_back(std::move(page.sample));
    for (const AlignedLine& line : page.lines)
      cutouts.addRealLine("page " + std::to_string(french.samples.size()), line);
  }
  write("french", french);

  fitting::Pack worksheets{
      3, true,
      std::vector<fitting::Sample>(static_cast<size_t>(std::ceil(1500 * options.synthetic)))};
  imaging::forEachInParallel(worksheets.samples.size(), [&](size_t index) {
    Random random{options.seed, index};
    worksheets.samples[index] = packed(composeWorksheet(cutouts, random));
  });
  write("worksheets", worksheets);
}

}  // namespace penmark::training
