#include "training/rewriter.h"

#include <set>

#include <opencv2/imgproc.hpp>

#include "fitting/augment.h"
#include "imaging/levels.h"
#include "imaging/parallel.h"
#include "lexicon/ascii.h"

namespace penmark::training {
namespace {

constexpr size_t kLongestRun = 4;
constexpr int kLineMargin = 6;

/// Where a letter or a word starts or ends, if it can be cut there.
using Border = std::optional<int>;

class LineCutter {
 public:
  explicit LineCutter(const cv::Mat1b& ink) {
    // A ruled line hides the gaps.
    cv::morphologyEx(ink, strokes_, cv::MORPH_TOPHAT, cv::Mat1b::ones(1, 31));
    cv::reduce(strokes_, columns_, 0, cv::REDUCE_SUM, CV_32F);
  }

  Border between(const lexicon::Span& before, const lexicon::Span& after) const {
    constexpr float kMostInkCut = 3.2F * 255;
    const int cut = imaging::valleyIn(strokes_, {middleOf(before), middleOf(after) + 1});
    return columns_(cut) < kMostInkCut ? Border(cut) : std::nullopt;
  }

  /// The first bare column on one side of a letter.
  Border beside(const lexicon::Span& letter, int direction) const {
    constexpr int kWidestLetter = 22;
    const auto bare = [this](int x) { return x < 0 || x >= columns_.cols || columns_(x) < 110; };
    bool seenInk = false;
    for (int x = middleOf(letter), left = kWidestLetter; left > 0; x += direction, --left) {
      if (seenInk && bare(x) && bare(x + direction) && bare(x + 2 * direction))
        return std::clamp(x + direction, 0, columns_.cols);
      seenInk = seenInk || !bare(x);
    }
    return {};
  }

 private:
  int middleOf(const lexicon::Span& letter) const {
    return std::min((letter.first + letter.end) * nets::kColumnsPerFrame / 2, strokes_.cols - 1);
  }

  cv::Mat1b strokes_;
  cv::Mat1f columns_;
};

/// What the reader sees of a packed line, with a margin.
reading::Phrase phraseOf(const cv::Mat1b& ink, int margin) {
  const int spare = (ink.rows - nets::kLineRows) / 2;
  reading::Phrase phrase;
  cv::copyMakeBorder(ink.rowRange(spare, ink.rows - spare), phrase.image.ink, 0, 0, margin, margin,
                     cv::BORDER_CONSTANT | cv::BORDER_ISOLATED, 0);
  return phrase;
}

std::vector<std::pair<std::string, cv::Mat1b>> runsIn(const reading::Engine& engine,
                                                      const RealLine& line) {
  constexpr double kWorstFitAlone = -1.2;
  constexpr float kLeastSupport = 0.05F;
  const cv::Mat1b ink = imaging::normaliseLine(line.grey, fitting::kPackedLineRows).ink;
  if (ink.empty() || line.label.empty()) return {};
  const lexicon::Frames frames = engine.sweep(std::array{phraseOf(ink, 0)})[0];
  const std::vector<lexicon::Span> spans = lexicon::align(frames, line.label);
  const auto isGap = [&](size_t index) {
    return index >= spans.size() || spans[index].letter == ' ';
  };
  const auto isLetter = [&](size_t index) {
    const auto& [letter, first, end] = spans[index];
    return lexicon::isLetter(letter) && frames.probabilities.col(frames.columnOf(letter))
                                                .segment(first, end - first)
                                                .maxCoeff() > kLeastSupport;
  };

  const LineCutter cutter(ink);
  std::vector<std::pair<size_t, cv::Range>> cut;
  std::vector<reading::Phrase> alone;
  for (size_t i = 0; i < spans.size(); ++i) {
    if (!isLetter(i)) continue;
    const Border left =
        isGap(i - 1) ? cutter.beside(spans[i], -1) : cutter.between(spans[i - 1], spans[i]);
    const Border right =
        isGap(i + 1) ? cutter.beside(spans[i], 1) : cutter.between(spans[i], spans[i + 1]);
    if (!left || !right || *right - *left < 4) continue;
    cut.emplace_back(i, cv::Range(*left, *right));
    alone.push_back(phraseOf(ink.colRange(*left, *right), 4));
  }
  // A letter that cannot be read alone has lost a part, or gained one of its neighbour's.
  const std::vector<lexicon::Frames> seen = engine.sweep(alone);
  std::map<size_t, cv::Range> whole;
  for (size_t i = 0; i < cut.size(); ++i) {
    const std::string key(1, lexicon::small(spans[cut[i].first].letter));
    if (lexicon::logLikelihood(lexicon::fold(seen[i], lexicon::kKeyAlphabet), key) > kWorstFitAlone)
      whole.insert(cut[i]);
  }

  std::vector<std::pair<std::string, cv::Mat1b>> runs;
  for (const auto& [first, columns] : whole) {
    std::string text = isGap(first - 1) ? " " : "";
    for (size_t last = first; last < std::min(first + kLongestRun, spans.size()) && isLetter(last);
         ++last) {
      text += spans[last].letter;
      if (whole.contains(last))
        runs.emplace_back(text + (isGap(last + 1) ? " " : ""),
                          ink.colRange(columns.start, whole.at(last).end));
    }
  }
  return runs;
}

}  // namespace

std::vector<std::string> Rewriter::learn(const reading::Engine& engine,
                                         const std::vector<RealLine>& lines) {
  constexpr size_t kLeastRuns = 120;
  const auto runs =
      imaging::mapInParallel(lines, [&](const RealLine& line) { return runsIn(engine, line); });
  std::set<std::string> writers;
  for (size_t index = 0; index < lines.size(); ++index) {
    Runs& own = byWriter_[lines[index].writer];
    for (const auto& [text, picture] : runs[index]) {
      own[text].push_back(picture);
      everyone_[text].push_back(picture);
    }
    if (own.size() >= kLeastRuns) writers.insert(lines[index].writer);
  }
  return {writers.begin(), writers.end()};
}

cv::Mat1b Rewriter::write(const std::string& text, const std::string& writer,
                          fitting::Random& random) const {
  const auto paper = [](int columns) {
    return cv::Mat1b::zeros(fitting::kPackedLineRows, columns);
  };
  std::vector<cv::Mat1b> pieces{paper(kLineMargin)};
  // A run's own place in a word is best, since joined letters differ at the ends.
  const auto place = [&](const Runs& runs, size_t first, size_t length) {
    const std::string letters = text.substr(first, length);
    const std::string before = first == 0 || text[first - 1] == ' ' ? " " : "";
    const std::string after =
        first + length == text.size() || text[first + length] == ' ' ? " " : "";
    const std::string placed = before + letters + after;
    for (const std::string& key : {placed, letters, ' ' + letters, letters + ' '}) {
      if (const auto found = runs.find(key); found != runs.end()) {
        pieces.push_back(random.pick(found->second));
        return true;
      }
      if (length > 1) break;
    }
    return false;
  };
  for (size_t first = 0, length = 0; first < text.size(); first += length) {
    if (text[first] == ' ') {
      pieces.emplace_back(paper(random.between(8, 24)));
      length = 1;
      continue;
    }
    length = std::min<size_t>(random.chance(0.7F) ? kLongestRun : 1,
                              std::min(text.find(' ', first), text.size()) - first);
    while (length > 0 && !place(byWriter_.at(writer), first, length)) --length;
    if (length == 0 && !place(everyone_, first, 1)) return {};
    length = std::max<size_t>(length, 1);
  }
  pieces.emplace_back(paper(kLineMargin));
  cv::Mat1b line;
  cv::hconcat(pieces, line);
  return line;
}

}  // namespace penmark::training
