#include "training/spelling_cases.h"

#include <set>

#include "imaging/parallel.h"
#include "ink/upright.h"
#include "lexicon/ascii.h"
#include "training/distortion.h"
#include "training/glyph_writer.h"
#include "training/practice_text.h"
#include "training/splicing.h"

namespace penmark::training {
namespace {

using classroom::Verdict;

std::string oneEditAway(const std::string& word, const lexicon::Vocabulary& vocabulary,
                        Random& random) {
  std::string other;
  for (int attempt = 0; attempt < 60 || other == word; ++attempt) {
    other = withSlip(word, random);
    if (other != word && vocabulary.knows(other)) break;
  }
  return other;
}

/// True if a letter that the feedback faults is one of those where the texts differ. In a run of
/// like letters, any of them will do.
bool pointsAtFault(const SpellingCase& item) {
  const std::string text = comparable(item.text);
  const std::string expected = comparable(item.expected);
  const auto head = std::ranges::mismatch(expected, text).in1 - expected.begin();
  const auto tail =
      expected.rend() -
      std::mismatch(expected.rbegin(), expected.rend(), text.rbegin(), text.rend()).first;
  const auto dropped = std::max<std::ptrdiff_t>(0, std::ssize(expected) - std::ssize(text));
  const auto first = std::min(head, tail - dropped);
  const auto end = std::max(tail, head + dropped);
  std::ptrdiff_t place = 0;
  for (const classroom::Letter& letter : item.judged.letters) {
    const bool extra = letter.fate == classroom::Fate::kExtra;
    if (letter.fate != classroom::Fate::kRight && place >= first && place < end + (extra ? 1 : 0))
      return true;
    place += extra ? 0 : 1;
  }
  return false;
}

std::vector<SpellingCase> twinCases(const reading::Engine& engine,
                                    const std::vector<InkSample>& samples) {
  std::vector<SpellingCase> cases(2 * samples.size());
  imaging::forEachInParallel(samples.size(), [&](size_t index) {
    const auto& [text, writer, strokes] = samples[index];
    Random random{index};
    const classroom::Writing writing = classroom::writingIn(engine, strokes);
    for (size_t twin = 0; const std::string& expected :
                          {text, oneEditAway(lexicon::keyOf(text), engine.vocabulary({}), random)})
      cases[2 * index + twin++] = {writer, text, expected,
                                   classroom::judge(engine, writing, {{expected}})};
  });
  return cases;
}

}  // namespace

std::vector<SpellingCase> paperCases(const reading::Engine& engine, const Path& dev) {
  return imaging::mapInParallel(readTable(dev / "spelling/index.tsv"), [&](const Row& row) {
    const classroom::Writing writing =
        classroom::writingIn(engine, readGrey(dev / "spelling" / row.at("path")));
    return SpellingCase{row.at("path"), row.at("text"), row.at("expected"),
                        classroom::judge(engine, writing, {{row.at("expected")}})};
  });
}

std::vector<SpellingCase> inkWordCases(const reading::Engine& engine, const Path& dev) {
  return twinCases(engine, readInkSamples(dev / "ink-words.jsonl"));
}

std::vector<SpellingCase> distortedInkCases(const reading::Engine& engine, const Path& dev) {
  std::vector<InkSample> samples = readInkSamples(dev / "ink-words.jsonl");
  Random random{1};
  for (int index = 0; InkSample & sample : samples)
    sample.strokes =
        distorted(sample.strokes, static_cast<Distortion>(index++ % kDistortionCount), random);
  return twinCases(engine, samples);
}

std::vector<SpellingCase> composedInkCases(const reading::Engine& engine, const Path& dev) {
  const GlyphWriter glyphs(
      wholeSets(readInkSamples(dev / "ink-characters.jsonl"), nets::kLetters.substr(0, 26)), {});
  std::vector<Row> pairs = readTable(dev / "misspellings.tsv");
  std::erase_if(pairs, [](const Row& row) {
    return !std::ranges::all_of(row.at("misspelling") + row.at("target"), lexicon::isSmall) ||
           row.at("misspelling") == row.at("target");
  });
  std::vector<SpellingCase> cases(pairs.size());
  imaging::forEachInParallel(pairs.size(), [&](size_t index) {
    Random random{index};
    const std::string& expected = pairs[index].at("target");
    // Half are right. Of the rest, half are real misspellings and half are single slips.
    const std::string text = index % 2 == 0   ? expected
                             : index % 4 == 1 ? pairs[index].at("misspelling")
                                              : withSlip(expected, random);
    cases[index] = {
        "composed", text, expected,
        classroom::judge(engine, classroom::writingIn(engine, glyphs.writeInk(text, random)),
                         {{expected}})};
  });
  return cases;
}

Figures marredFigures(const reading::Engine& engine, const Path& dev) {
  const auto verdicts = imaging::mapInParallel(
      readTable(dev / "children-words/index.tsv"), [&](const Row& row) -> std::optional<Verdict> {
        const auto word = sliceLetters(
            engine, {row.at("text"), readGrey(dev / "children-words" / row.at("path"))});
        if (!word) return {};
        Random random{classroom::codeOf(row.at("path"))};
        const Crop spoilt = marred(*word, *word, random);
        if (spoilt.label.find(nets::kMarred) == std::string::npos) return {};
        return classroom::judge(engine, classroom::writingIn(engine, spoilt.grey), {{word->label}})
            .verdict;
      });
  const auto all = static_cast<double>(std::ssize(verdicts) -
                                       std::ranges::count(verdicts, std::optional<Verdict>()));
  Figures figures;
  for (const Verdict verdict : {Verdict::kReview, Verdict::kRight, Verdict::kWrong})
    figures.emplace_back(
        nameOf(verdict),
        Ratio{static_cast<double>(std::ranges::count(verdicts, verdict)), all}.percent());
  return figures;
}

Figures shortenedInkFigures(const reading::Engine& engine, const Path& dev) {
  constexpr double kWorstFit = -2;
  using Outcome = std::optional<std::pair<bool, Verdict>>;
  const auto outcomes = imaging::mapInParallel(
      readInkSamples(dev / "ink-words.jsonl"), [&](const InkSample& sample) -> Outcome {
        const ink::Ink word = ink::upright(sample.strokes);
        const std::string key = lexicon::keyOf(sample.text);
        const auto phrases = reading::phrasesInInk(word, reading::Extent::kWord);
        if (phrases.empty() || key.size() < 4) return {};
        const lexicon::Frames frames =
            lexicon::fold(engine.sweep(phrases)[0], lexicon::kKeyAlphabet);
        if (lexicon::logLikelihood(frames, key) < kWorstFit) return {};
        const imaging::LineImage& image = phrases[0].image;
        const auto cuts = reading::cutsBetween(lexicon::align(frames, key), image.ink);
        const size_t place =
            1 + Random{classroom::codeOf(sample.writer + key)}.index(key.size() - 2);
        // So narrow a slice is a part of a letter.
        if (cuts[place + 1] - cuts[place] < 10) return {};
        const ink::Ink rest = withoutSlice(word, static_cast<float>(image.sourceX(cuts[place])),
                                           static_cast<float>(image.sourceX(cuts[place + 1])));
        return std::pair{
            comparable(engine.readInk(rest, {reading::Extent::kWord}).text()) == key,
            classroom::judge(engine, classroom::writingIn(engine, rest), {{key}}).verdict};
      });
  Ratio corrected;
  Ratio falseRight;
  for (const Outcome& outcome : outcomes) {
    if (!outcome) continue;
    corrected.add(outcome->first ? 1 : 0);
    falseRight.add(outcome->second == Verdict::kRight ? 1 : 0);
  }
  return {{"corrected", corrected.percent()}, {"false-right", falseRight.percent()}};
}

bool VerdictTally::add(bool right, Verdict verdict) {
  const bool sure = verdict != Verdict::kReview;
  const bool mistaken = sure && right != (verdict == Verdict::kRight);
  (right ? falseWrong_ : falseRight_).add(mistaken ? 1 : 0);
  review_.add(sure ? 0 : 1);
  return mistaken || !sure;
}

Figures VerdictTally::figures() const {
  return {{"false-right", falseRight_.percent()},
          {"false-wrong", falseWrong_.percent()},
          {"review", review_.percent()}};
}

Figures verdictFigures(const std::vector<SpellingCase>& cases, std::ostream& mistakes) {
  VerdictTally tally;
  Ratio pointed;
  for (const SpellingCase& item : cases) {
    const classroom::Judgement& judged = item.judged;
    const bool caught = !item.right() && judged.verdict == Verdict::kWrong;
    if (caught) pointed.add(pointsAtFault(item) ? 1 : 0);
    if (tally.add(item.right(), judged.verdict) || (caught && !pointsAtFault(item))) {
      mistakes << item.name << '\t' << item.expected << '\t' << item.text << '\t' << judged.written
               << '\t' << nameOf(judged.verdict) << '\t' << reasonFor(judged.doubt) << '\n';
    }
  }
  Figures figures = tally.figures();
  figures.emplace_back("pointed", pointed.percent());
  return figures;
}

}  // namespace penmark::training
