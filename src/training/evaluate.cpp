#include "training/evaluate.h"

#include "classroom/key.h"
#include "imaging/parallel.h"
#include "lexicon/misspelling_rules.h"
#include "training/ceiling.h"
#include "training/character_figures.h"
#include "training/class_sets.h"
#include "training/distortion.h"
#include "training/library_figures.h"
#include "training/metrics.h"
#include "training/page_figures.h"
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

std::vector<Attempt> readSloped(const reading::Engine& engine, const Path& folder) {
  return mapInParallel(readTable(folder / "index.tsv"), [&](const Row& row) {
    fitting::Random random{classroom::codeOf(row.at("path"))};
    const cv::Mat1b grey = sloped(readGrey(folder / row.at("path")), random);
    return Attempt{row.at("path"), row, engine.readImage(grey, {Extent::kWord})};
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
    errors.add(static_cast<double>(lexicon::editDistance(attempt.written(), label)),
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
    if (word.candidates.empty() || isLabel(word.candidates[0])) continue;
    mistakes << attempt.name << '\t' << label << '\t' << word.written << '\t';
    for (const auto& [candidate, score] : word.candidates)
      mistakes << candidate << ' ' << score << ' ';
    mistakes << '\n';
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

struct Trial {
  const reading::Engine& engine;
  const Path& dev;
  std::ostream& mistakes;

  Figures words(const char* set) const {
    return wordFigures(readCrops(engine, dev / set, Extent::kWord), mistakes);
  }
  Figures pages(reading::Finder finder) const {
    return pageFigures(
        dev,
        [&](const cv::Mat1b& grey) {
          return engine.readImage(grey, {.finder = finder, .candidates = 0});
        },
        finder == reading::Finder::kDetector, mistakes);
  }
  Figures verdicts(const auto& cases) const { return verdictFigures(cases(engine, dev), mistakes); }
};

struct EvaluationSet {
  std::string name;
  Figures (*measure)(const Trial&);
};

const std::vector<EvaluationSet>& allSets() {
  using On = const Trial&;
  static const std::vector<EvaluationSet> kSets{
      {"children-words", [](On on) { return on.words("children-words"); }},
      {"sloped-words",
       [](On on) {
         return wordFigures(readSloped(on.engine, on.dev / "children-words"), on.mistakes);
       }},
      {"ink-words",
       [](On on) {
         return wordFigures(readInk(on.engine, on.dev / "ink-words.jsonl", Extent::kWord),
                            on.mistakes);
       }},
      {"adult-words", [](On on) { return on.words("adult-words"); }},
      {"children-lines",
       [](On on) {
         return characterErrors(readCrops(on.engine, on.dev / "children-lines", Extent::kLine),
                                on.mistakes);
       }},
      {"spelling",
       [](On on) {
         return spellingFigures(readCrops(on.engine, on.dev / "spelling", Extent::kWord),
                                on.mistakes);
       }},
      {"ink-spelling", [](On on) { return shortenedInkFigures(on.engine, on.dev); }},
      {"misspellings",
       [](On on) {
         return misspellingFigures(on.engine.vocabulary({}), on.dev / "misspellings.tsv");
       }},
      {"ink-canvas",
       [](On on) {
         return canvasFigures(readInk(on.engine, on.dev / "ink-words.jsonl", Extent::kPage));
       }},
      {"pages", [](On on) { return on.pages(reading::Finder::kDetector); }},
      {"pages-components", [](On on) { return on.pages(reading::Finder::kComponents); }},
      {"ceiling", [](On on) { return ceilingFigures(on.engine, on.dev); }},
      {"verdicts", [](On on) { return on.verdicts(paperCases); }},
      {"ink-verdicts", [](On on) { return on.verdicts(inkWordCases); }},
      {"composed-verdicts", [](On on) { return on.verdicts(composedInkCases); }},
      {"distorted-verdicts", [](On on) { return on.verdicts(distortedInkCases); }},
      {"marred", [](On on) { return marredFigures(on.engine, on.dev); }},
      {"short-verdicts", [](On on) { return on.verdicts(shortAnswerCases); }},
      {"characters", [](On on) { return characterFigures(on.engine, on.dev); }},
      {"numbers", [](On on) { return numberFigures(on.engine, on.dev, on.mistakes); }},
      {"class-sets",
       [](On on) {
         return classFigures(on.engine,
                             {readClassSet(on.engine, on.dev / "class-lined"),
                              readClassSet(on.engine, on.dev / "class-form")},
                             on.mistakes);
       }},
      {"own-sheets",
       [](On on) { return classFigures(on.engine, {ownSheets(on.dev, 30)}, on.mistakes); }},
      {"library-words",
       [](On on) { return libraryFigures(on.engine, readInkSamples(on.dev / "ink-words.jsonl")); }},
      {"library-characters", [](On on) {
         return libraryFigures(on.engine, readInkSamples(on.dev / "ink-characters.jsonl"));
       }}};
  return kSets;
}

}  // namespace

const std::vector<std::string>& evaluationSets() {
  static const std::vector<std::string> kNames = [] {
    std::vector<std::string> names;
    for (const EvaluationSet& set : allSets()) names.emplace_back(set.name);
    return names;
  }();
  return kNames;
}

Figures evaluate(const reading::Engine& engine, const Path& dev, const std::string& set,
                 std::ostream& mistakes) {
  const auto found = std::ranges::find(allSets(), set, &EvaluationSet::name);
  if (found == allSets().end()) throw std::runtime_error("There is no set called " + set);
  return found->measure({engine, dev, mistakes});
}

}  // namespace penmark::training
