#include "training/evaluate.h"

#include "imaging/parallel.h"
#include "training/class_sets.h"
#include "training/metrics.h"
#include "training/spelling_cases.h"

namespace penmark::training {
namespace {

using imaging::mapInParallel;
using reading::Extent;
using reading::Page;
using reading::Word;

struct Attempt {
  std::string name;
  Row labels;
  Page page;

  std::string written() const { return comparable(page.lines.empty() ? "" : page.lines[0].text()); }
  Word word() const { return page.lines.empty() ? Word() : page.lines[0].words[0]; }
};

std::vector<Attempt> readCrops(const reading::Engine& engine, const Path& folder, Extent extent) {
  return mapInParallel(readTable(folder / "index.tsv"), [&](const Row& row) {
    return Attempt{row.at("path"), row,
                   engine.readImage(readGrey(folder / row.at("path")), {extent})};
  });
}

std::vector<Attempt> readInk(const reading::Engine& engine, const Path& file, Extent extent) {
  return mapInParallel(readInkSamples(file), [&](const InkSample& sample) {
    return Attempt{
        sample.writer, {{"text", sample.text}}, engine.readInk(sample.strokes, {extent})};
  });
}

Figures characterErrors(const std::vector<Attempt>& attempts, std::ostream& mistakes) {
  Ratio errors;
  for (const Attempt& attempt : attempts) {
    const std::string label = comparable(attempt.labels.at("text"));
    errors.add(static_cast<double>(editDistance(attempt.written(), label)),
               static_cast<double>(label.size()));
    if (attempt.written() != label)
      mistakes << attempt.name << '\t' << label << '\t' << attempt.written() << '\n';
  }
  return {{"CER", errors.percent()}};
}

Figures wordFigures(const std::vector<Attempt>& attempts, std::ostream& mistakes) {
  Ratio first;
  Ratio firstFive;
  std::vector<std::pair<double, bool>> confidences;
  std::vector<std::pair<double, bool>> scores;
  for (const Attempt& attempt : attempts) {
    const std::string label = comparable(attempt.labels.at("text"));
    const Word word = attempt.word();
    const auto isLabel = [&](const lexicon::Candidate& candidate) {
      return comparable(candidate.word) == label;
    };
    confidences.emplace_back(word.confidence, attempt.written() == label);
    if (!word.candidates.empty())
      scores.emplace_back(word.candidates[0].score, isLabel(word.candidates[0]));
    first.add(!word.candidates.empty() && isLabel(word.candidates[0]) ? 1 : 0);
    firstFive.add(std::ranges::any_of(word.candidates, isLabel) ? 1 : 0);
  }
  return {characterErrors(attempts, mistakes)[0],
          {"top-1", first.percent()},
          {"top-5", firstFive.percent()},
          {"confidence-gap", calibrationError(confidences)},
          {"score-gap", calibrationError(scores)}};
}

Figures spellingFigures(const std::vector<Attempt>& attempts, std::ostream& mistakes) {
  Ratio corrected;
  for (const Attempt& attempt : attempts) {
    const std::string& origin = attempt.labels.at("origin");
    if (origin != "real" && origin != "spliced") continue;
    const bool lost = attempt.written() == comparable(attempt.labels.at("expected"));
    corrected.add(lost ? 1 : 0);
    if (lost)
      mistakes << attempt.name << '\t' << attempt.labels.at("text") << '\t' << attempt.written()
               << '\n';
  }
  return {{"corrected", corrected.percent()}};
}

/// The misspelling model by itself, on typed text that is in no dictionary.
Figures misspellingFigures(const lexicon::Vocabulary& vocabulary, const Path& file) {
  Ratio first;
  Ratio firstFive;
  for (const Row& row : readTable(file)) {
    if (vocabulary.knows(row.at("misspelling"))) continue;
    const auto sources = vocabulary.misspellings.sourcesOf(lexicon::keyOf(row.at("misspelling")),
                                                           vocabulary.general);
    const auto meant = std::ranges::find(sources, lexicon::keyOf(row.at("target")),
                                         [](const auto& source) { return source.entry->key; });
    first.add(meant != sources.end() && meant == sources.begin() ? 1 : 0);
    firstFive.add(meant != sources.end() && meant - sources.begin() < 5 ? 1 : 0);
  }
  return {{"top-1", first.percent()}, {"top-5", firstFive.percent()}};
}

/// On the canvas nobody says that the ink is one word.
Figures canvasFigures(const std::vector<Attempt>& attempts) {
  Ratio whole;
  for (const Attempt& attempt : attempts) {
    whole.add(attempt.page.lines.size() == 1 && attempt.page.lines[0].words.size() == 1 ? 1 : 0);
  }
  return {{"kept-whole", whole.percent()}};
}

struct PageScore {
  std::vector<cv::Rect2f> boxes;
  std::string text;

  void add(const cv::Rect2f& box, const std::string& word) {
    std::string letters = comparable(word);
    std::erase(letters, ' ');
    if (!letters.empty()) boxes.push_back(box);
    text += letters;
  }
};

Figures pageFigures(const reading::Engine& engine, const Path& folder,
                    const reading::ReadOptions& options, std::ostream& mistakes) {
  const std::vector<LabelledPage> pages = readLabelledPages(folder);
  const std::vector<Page> read = mapInParallel(pages, [&](const LabelledPage& page) {
    return engine.readImage(readGrey(page.image), options);
  });
  Ratio matches;
  Ratio errors;
  for (size_t index = 0; index < pages.size(); ++index) {
    PageScore truth;
    for (const auto& [text, box] : pages[index].words) truth.add(box, text);
    // Components cannot tell print from handwriting, so the printed paragraph is left out for them.
    const float top = std::ranges::min(truth.boxes, {}, &cv::Rect2f::y).y;
    PageScore found;
    for (const reading::Line& line : read[index].lines) {
      for (const Word& word : line.words) {
        if (options.finder == reading::Finder::kComponents
                ? word.box.br().y > top
                : word.kind == reading::Kind::kHandwritten)
          found.add(word.box, word.written);
      }
    }
    const size_t matched = matchedBoxes(found.boxes, truth.boxes);
    const size_t edits = editDistance(found.text, truth.text);
    matches.add(2.0 * static_cast<double>(matched),
                static_cast<double>(found.boxes.size() + truth.boxes.size()));
    errors.add(static_cast<double>(edits), static_cast<double>(truth.text.size()));
    mistakes << pages[index].image.filename().string() << "\twords " << truth.boxes.size()
             << "\tfound " << found.boxes.size() << "\tmatched " << matched << "\tedits " << edits
             << '\n';
  }
  return {{"F1", matches.percent()}, {"CER", errors.percent()}};
}

}  // namespace

const std::vector<std::string>& evaluationSets() {
  static const std::vector<std::string> kSets{
      "children-words", "ink-words",         "adult-words", "children-lines",   "spelling",
      "misspellings",   "ink-canvas",        "pages",       "pages-components", "verdicts",
      "ink-verdicts",   "composed-verdicts", "class-sets",  "own-sheets"};
  return kSets;
}

Figures evaluate(const reading::Engine& engine, const Path& dev, const std::string& set,
                 std::ostream& mistakes) {
  if (set == "verdicts") return verdictFigures(paperCases(engine, dev), mistakes);
  if (set == "ink-verdicts") return verdictFigures(inkWordCases(engine, dev), mistakes);
  if (set == "composed-verdicts") return verdictFigures(composedInkCases(engine, dev), mistakes);
  if (set == "class-sets")
    return classFigures(
        engine,
        {readClassSet(engine, dev / "class-lined"), readClassSet(engine, dev / "class-form")},
        mistakes);
  if (set == "own-sheets") return classFigures(engine, {ownSheets(dev, 30)}, mistakes);
  if (set == "ink-words")
    return wordFigures(readInk(engine, dev / "ink-words.jsonl", Extent::kWord), mistakes);
  if (set == "ink-canvas")
    return canvasFigures(readInk(engine, dev / "ink-words.jsonl", Extent::kPage));
  if (set == "children-lines")
    return characterErrors(readCrops(engine, dev / set, Extent::kLine), mistakes);
  if (set == "spelling")
    return spellingFigures(readCrops(engine, dev / set, Extent::kWord), mistakes);
  if (set == "pages-components")
    return pageFigures(engine, dev / "pages", {.finder = reading::Finder::kComponents}, mistakes);
  if (set == "misspellings")
    return misspellingFigures(engine.vocabulary({}), dev / "misspellings.tsv");
  if (set == "pages") return pageFigures(engine, dev / set, {}, mistakes);
  return wordFigures(readCrops(engine, dev / set, Extent::kWord), mistakes);
}

}  // namespace penmark::training
