#include "training/calibrate.h"

#include <cmath>

#include <QStringList>

#include "imaging/parallel.h"
#include "reading/word_reading.h"
#include "training/metrics.h"
#include "training/real_lines.h"
#include "training/spelling_cases.h"

namespace penmark::training {
namespace {

using lexicon::Calibration;

struct Case {
  lexicon::Written written;
  lexicon::Evidence evidence;
  /// What is on the paper, and what was meant.
  std::string label, meant;
};

Case caseOf(const reading::Engine& engine, const reading::WordFrames& seen, reading::Extent extent,
            const std::string& label, const std::string& meant) {
  const lexicon::Written written = reading::writtenIn(engine, seen);
  return {written, lexicon::gatherEvidence(written, engine.vocabulary({extent})), comparable(label),
          comparable(meant)};
}

Case caseOf(const reading::Engine& engine, const std::vector<reading::Phrase>& phrases,
            const std::string& label, const std::string& meant) {
  if (phrases.empty()) return {};
  return caseOf(engine, reading::divideIntoWords(phrases[0], engine.sweep(phrases)[0])[0],
                reading::Extent::kWord, label, meant);
}

/// Nothing unless the reader finds as many words as the label has.
std::vector<Case> casesInLine(const reading::Engine& engine, const RealLine& line) {
  const auto phrases = reading::phrasesInCrop(line.grey, reading::Extent::kLine);
  if (phrases.empty()) return {};
  const auto words = reading::divideIntoWords(phrases[0], engine.sweep(phrases)[0]);
  const QStringList labels = QString::fromStdString(line.label).split(' ');
  std::vector<Case> cases;
  for (size_t index = 0; std::ssize(words) == labels.size() && index < words.size(); ++index) {
    const std::string label = labels[static_cast<qsizetype>(index)].toStdString();
    cases.push_back(caseOf(engine, words[index], reading::Extent::kLine, label, label));
  }
  return cases;
}

std::vector<Case> gatherCases(const reading::Engine& engine, const Path& dev) {
  auto cases =
      imaging::mapInParallel(readInkSamples(dev / "ink-words.jsonl"), [&](const InkSample& sample) {
        return caseOf(engine, reading::phrasesInInk(sample.strokes, reading::Extent::kWord),
                      sample.text, sample.text);
      });
  for (const char* set : {"children-words", "adult-words", "spelling"}) {
    std::vector<Row> rows = readTable(dev / set / "index.tsv");
    // With these, about one word in ten is misspelt, as in a child's story.
    std::erase_if(rows, [](const Row& row) {
      return row.contains("origin") && row.at("origin") != "real" && row.at("origin") != "spliced";
    });
    std::ranges::move(
        imaging::mapInParallel(
            rows,
            [&](const Row& row) {
              return caseOf(engine,
                            reading::phrasesInCrop(readGrey(dev / set / row.at("path")),
                                                   reading::Extent::kWord),
                            row.at("text"), row.at(row.contains("expected") ? "expected" : "text"));
            }),
        std::back_inserter(cases));
  }
  // Short, common words are rare in the sets of single words.
  for (std::vector<Case>& inLine :
       imaging::mapInParallel(linesInFolder(dev / "children-lines"),
                              [&](const RealLine& line) { return casesInLine(engine, line); }))
    std::ranges::move(inLine, std::back_inserter(cases));
  std::erase_if(cases, [](const Case& item) { return item.label.empty(); });
  return cases;
}

double logLoss(const std::vector<Case>& cases, const Calibration& calibration) {
  // Keeps a few wrong labels from deciding the result.
  constexpr double kFloor = 1e-3;
  double loss = 0;
  for (const Case& item : cases) {
    const double confidence = item.written.confidence(calibration);
    loss -= std::log(kFloor +
                     (comparable(item.written.text) == item.label ? confidence : 1 - confidence));
    double meant = 0;
    double none = 1;
    for (const auto& [word, score] : lexicon::rank(item.evidence, "", calibration, 5)) {
      none -= score;
      if (comparable(word) == item.meant) meant += score;
    }
    loss -= std::log(kFloor + (meant > 0 ? meant : none));
  }
  return loss;
}

/// The loosest thresholds, from `sure` on, that keep every set inside 1% false right and 2% false
/// wrong.
lexicon::Thresholds thresholdsFor(const std::vector<std::vector<SpellingCase>>& sets,
                                  lexicon::Thresholds sure) {
  for (const std::vector<SpellingCase>& cases : sets) {
    for (const auto& [right, share] : {std::pair{false, 0.008}, {true, 0.016}}) {
      // How far each answer that is misread leans towards the false verdict.
      std::vector<double> leanings;
      double count = 0;
      for (const SpellingCase& item : cases) {
        if (item.right() != right) continue;
        ++count;
        const bool open = item.judged.doubt == classroom::Doubt::kNone ||
                          item.judged.doubt == classroom::Doubt::kUnclear;
        if (open && (comparable(item.judged.written) == comparable(item.expected)) != right)
          leanings.push_back(right ? -item.judged.rightness : item.judged.rightness);
      }
      std::ranges::sort(leanings, std::greater());
      const auto allowed = static_cast<size_t>(share * count);
      if (allowed >= leanings.size()) continue;
      const double limit = std::ceil(10 * leanings[allowed]) / 10;
      (right ? sure.wrong : sure.right) =
          right ? std::min(sure.wrong, -limit) : std::max(sure.right, limit);
    }
  }
  return sure;
}

}  // namespace

Calibration withThresholds(const reading::Engine& engine, const Path& dev) {
  Calibration calibration = engine.calibration();
  calibration.paper = thresholdsFor({paperCases(engine, dev)}, {2, 0});
  // Stricter, because these sets have no misspelling in a joined hand, which is the easiest to
  // miss.
  calibration.ink =
      thresholdsFor({inkWordCases(engine, dev), composedInkCases(engine, dev)}, {3, 0});
  return calibration;
}

Calibration calibrate(const reading::Engine& engine, const Path& dev) {
  const std::vector<Case> cases = gatherCases(engine, dev);
  Calibration best = engine.calibration();
  double leastLoss = logLoss(cases, best);
  for (const double step : {0.4, 0.2, 0.2, 0.1, 0.1, 0.1, 0.05, 0.05}) {
    for (const auto& [setting, unit] : {std::pair{&Calibration::sharpness, 0.5},
                                        {&Calibration::commonness, 0.25},
                                        {&Calibration::logMisspelt, 2.0},
                                        {&Calibration::logUnlisted, 2.0},
                                        {&Calibration::logMisspeltAsAWord, 2.0},
                                        {&Calibration::logUnlistedLetter, 0.5},
                                        {&Calibration::slipSharpness, 0.5},
                                        {&Calibration::logEachLetter, 0.5},
                                        {&Calibration::confidenceSlope, 0.5},
                                        {&Calibration::confidenceBias, 1.0}}) {
      for (const double move : {step * unit, -step * unit}) {
        for (Calibration trial = best;; best = trial) {
          trial.*setting = std::round((trial.*setting + move) * 1000) / 1000;
          const double loss = logLoss(cases, trial);
          if (!(loss < leastLoss)) break;
          leastLoss = loss;
        }
      }
    }
  }
  return best;
}

std::vector<lexicon::Rule> learnMisspellings(const Path& train) {
  std::vector<lexicon::Misspelling> examples;
  for (const Row& row : readTable(train / "misspellings.tsv")) {
    examples.push_back({row.at("misspelling"), row.at("target")});
  }
  return lexicon::learnRules(examples);
}

}  // namespace penmark::training
