#include "training/splicing.h"

#include <opencv2/imgproc.hpp>

#include "imaging/levels.h"
#include "lexicon/ascii.h"
#include "training/ink_writer.h"

namespace penmark::training {
namespace {

/// Turned left for right, these are no letter at all.
constexpr std::string_view kOneWayLetters = "acefghjkrsyzBCDEFGJKLNPRSZ234567";

cv::Mat1b joined(const SlicedWord& word) {
  cv::Mat1b dark;
  cv::hconcat(word.letters, dark);
  cv::copyMakeBorder(dark, dark, 0, 0, 4, 4, cv::BORDER_CONSTANT, 0);
  return dark;
}

Crop onPaper(const SlicedWord& word) {
  return {word.label, 255 - joined(word)};
}

/// Without the ruled line, which is level.
cv::Mat1b withoutLevelRuns(const cv::Mat1b& dark) {
  cv::Mat1b strokes;
  cv::morphologyEx(dark, strokes, cv::MORPH_TOPHAT, cv::Mat1b::ones(1, std::max(25, dark.rows)));
  return strokes;
}

cv::Rect inkedPart(const cv::Mat1b& dark) {
  return cv::boundingRect(dark > std::max(20, imaging::otsuLevel(dark)));
}

void overlay(cv::Mat1b& dark, const cv::Mat1b& addition, cv::Point corner) {
  const cv::Rect area = cv::Rect(corner, addition.size()) & cv::Rect({}, dark.size());
  if (area.empty()) return;
  cv::Mat target = dark(area);
  cv::max(target, cv::Mat(addition(area - corner)), target);
}

void insertLetter(SlicedWord& word, size_t place, const SlicedWord& from, size_t source) {
  const cv::Mat1b letter = from.letters[source];
  word.label.insert(place, 1, from.label[source]);
  word.letters.insert(word.letters.begin() + static_cast<std::ptrdiff_t>(place), letter);
}

/// Shrinks the letter at `place`, and lifts it over the join of its neighbours.
Crop squeezedIn(SlicedWord word, size_t place, fitting::Random& random) {
  const cv::Rect inked = inkedPart(word.letters[place]);
  if (inked.area() < 30) return onPaper(word);
  cv::Mat1b letter;
  const float scale = random.uniform(0.6F, 0.95F);
  cv::resize(word.letters[place](inked), letter, {}, scale, scale, cv::INTER_AREA);
  word.letters[place] = cv::Mat1b::zeros(word.letters[0].rows, random.between(1, 5));
  word.label[place] = nets::kMarred;
  int left = 4 - letter.cols / 2;
  for (const cv::Mat1b& before : std::span(word.letters).first(place)) left += before.cols;

  cv::Mat1b dark;
  cv::copyMakeBorder(joined(word), dark, letter.rows, 0, 0, 0, cv::BORDER_CONSTANT, 0);
  const cv::Moments mass = cv::moments(withoutLevelRuns(dark));
  const double spread = std::sqrt(mass.mu02 / std::max(mass.m00, 1.0));
  const double middle = mass.m01 / std::max(mass.m00, 1.0);
  overlay(dark, letter,
          {left, cvRound(middle - spread * random.uniform(1.1F, 1.8F)) - letter.rows});
  if (random.chance(0.5F)) {
    const cv::Point tip(left + letter.cols / 2, cvRound(middle + spread * 1.2));
    const int arm = cvRound(spread * random.uniform(0.6F, 1.F));
    cv::polylines(dark,
                  std::vector{tip + cv::Point(-arm / 2, arm), tip, tip + cv::Point(arm / 2, arm)},
                  false, imaging::Histogram(letter).quantile(0.95), 1, cv::LINE_AA);
  }
  return {word.label, 255 - dark};
}

}  // namespace

std::optional<SlicedWord> sliceLetters(const reading::Engine& engine, const Crop& word) {
  constexpr double kWorstFit = -2;
  constexpr double kMostStrokesCut = 1.3;
  if (word.label.size() < 2 || !std::ranges::all_of(word.label, lexicon::isLetterOrDigit))
    return {};
  const reading::Phrase phrase{imaging::normaliseLine(word.grey, nets::kLineRows), {}};
  if (phrase.image.ink.empty()) return {};
  const lexicon::Frames frames =
      lexicon::fold(engine.sweep({&phrase, 1})[0], lexicon::kKeyAlphabet);
  const std::string key = lexicon::keyOf(word.label);
  if (lexicon::logLikelihood(frames, key) < kWorstFit) return {};

  const cv::Mat1b dark = imaging::darkness(word.grey, std::max(15, word.grey.rows * 2 / 3));
  const cv::Mat1b strokes = withoutLevelRuns(dark);
  cv::Mat1f columns;
  cv::reduce(strokes, columns, 0, cv::REDUCE_SUM, CV_32F);
  const double stroke =
      2.5 * imaging::Histogram(strokes).quantile(0.7, imaging::otsuLevel(strokes));
  const std::vector<lexicon::Span> spans = lexicon::align(frames, key);
  const std::vector<int> cuts = reading::cutsBetween(spans, phrase.image.ink);

  SlicedWord sliced{word.label, {}};
  int left = 0;
  for (size_t i = 1; i <= spans.size(); ++i) {
    int right = dark.cols;
    if (i < spans.size()) {
      const int near = cvRound(phrase.image.sourceX(cuts[i]));
      const int reach = cvCeil(2 * phrase.image.pixelsPerColumn);
      if (near - reach <= left + 1 || near + reach >= dark.cols - 1) return {};
      right = imaging::valleyIn(strokes, {near - reach, near + reach + 1});
      if (columns(right) > kMostStrokesCut * stroke) return {};
    }
    sliced.letters.emplace_back(dark.colRange(left, right));
    left = right;
  }
  return sliced;
}

Crop misspelt(SlicedWord word, const SlicedWord& donor, fitting::Random& random) {
  const size_t place = random.index(word.label.size());
  const size_t other = place == 0 ? 1 : place - 1;
  const size_t source = random.index(donor.label.size());
  switch (random.between(word.label.size() > 2 ? 0 : 2, 8)) {
    case 0:
    case 1:
      word.label.erase(place, 1);
      word.letters.erase(word.letters.begin() + static_cast<std::ptrdiff_t>(place));
      break;
    case 2:
    case 3: insertLetter(word, place, word, place); break;
    case 4:
    case 5:
      std::swap(word.label[place], word.label[other]);
      std::swap(word.letters[place], word.letters[other]);
      break;
    case 6: insertLetter(word, place + random.index(2), donor, source); break;
    default: word.label[place] = donor.label[source]; word.letters[place] = donor.letters[source];
  }
  return onPaper(word);
}

Crop marred(SlicedWord word, const SlicedWord& donor, fitting::Random& random) {
  const size_t place = random.index(word.label.size());
  if (place > 0 && place + 1 < word.label.size() && random.chance(0.4F))
    return squeezedIn(std::move(word), place, random);
  cv::Mat1b letter = word.letters[place].clone();
  const size_t source = random.index(donor.label.size());
  if (kOneWayLetters.find(word.label[place]) != std::string_view::npos && random.chance(0.65F)) {
    cv::flip(letter, letter, 1);
  } else {
    // A bare stem vanishes in the letter over it, and so does a letter in its own twin.
    const std::string pair{lexicon::small(word.label[place]), lexicon::small(donor.label[source])};
    if (pair[0] == pair[1] || pair.find_first_of("il1c") != std::string::npos) return {};
    const cv::Mat1b& over = donor.letters[source];
    const cv::Point corner((letter.cols - over.cols) / 2 + random.between(-2, 2),
                           random.between(-2, 2));
    overlay(letter, over, corner);
    if (random.chance(0.5F)) overlay(letter, over, corner + cv::Point(1, random.between(-1, 1)));
  }
  word.letters[place] = letter;
  word.label[place] = nets::kMarred;
  return onPaper(word);
}

Crop struckThrough(const SlicedWord& word, fitting::Random& random) {
  cv::Mat1b dark = joined(word);
  const cv::Mat1b strokes = withoutLevelRuns(dark);
  const cv::Moments mass = cv::moments(strokes);
  if (mass.m00 <= 0) return {};
  const auto middle = static_cast<float>(mass.m01 / mass.m00);
  const auto reach = static_cast<float>(1.6 * std::sqrt(mass.mu02 / mass.m00));
  ink::Ink lines{{{4, middle - reach}, {4, middle + reach}},
                 {{static_cast<float>(dark.cols - 4), middle}}};
  crossOut(lines, random);
  cv::Mat1b pen = cv::Mat1b::zeros(dark.size());
  const int weight = random.between(1, 2);
  for (const ink::Stroke& stroke : std::span(lines).subspan(2)) {
    std::vector<cv::Point> path;
    for (const ink::Point& point : stroke) path.emplace_back(cvRound(point.x), cvRound(point.y));
    cv::polylines(pen, path, false,
                  imaging::Histogram(strokes).quantile(0.7, imaging::otsuLevel(strokes)), weight,
                  cv::LINE_AA);
  }
  overlay(dark, pen, {});
  return {{nets::kCrossedOut}, 255 - dark};
}

}  // namespace penmark::training
