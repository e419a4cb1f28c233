#include "reading/phrase.h"

#include <algorithm>
#include <array>

#include <opencv2/imgproc.hpp>

#include "imaging/levels.h"
#include "lexicon/ascii.h"
#include "nets/reader_shape.h"
#include "nets/zoom.h"

namespace penmark::reading {
namespace {

using lexicon::Span;

/// Where one word gives way to the next.
struct Cut {
  int frame;
  /// The middles of the letters on each side.
  float before, after;
  float x;
};

float middleOf(const Phrase& phrase, const Span& letter) {
  return static_cast<float>(
      phrase.image.sourceX((letter.first + letter.end) * nets::kColumnsPerFrame / 2.0));
}

/// In the widest gap between the letters, or halfway if their ink touches.
Cut cutBetween(const Phrase& phrase, const Span& before, const Span& after) {
  const float from = middleOf(phrase, before);
  const float to = middleOf(phrase, after);
  Cut cut{(before.end + after.first) / 2, from, to, (from + to) / 2};
  float widest = 0;
  float right = -HUGE_VALF;
  for (const Part& part : phrase.parts) {
    const float start = std::max(right, from);
    const float width = std::min(part.box.x, to) - start;
    if (width > widest) std::tie(widest, cut.x) = std::pair{width, start + width / 2};
    right = std::max(right, part.box.br().x);
  }
  return cut;
}

/// The detected word that lies over the letter, or null.
const Part* detectedOver(const Phrase& phrase, const Span& letter) {
  const float x = middleOf(phrase, letter);
  const auto outside = [x](const Part& part) {
    return part.detected ? std::max(part.box.x - x, x - part.box.br().x) / part.box.height
                         : HUGE_VALF;
  };
  const auto nearest = std::ranges::min_element(phrase.parts, {}, outside);
  return nearest != phrase.parts.end() && outside(*nearest) < 0.2F ? &*nearest : nullptr;
}

float leastSpaceBetween(const Phrase& phrase, const Span& before, const Span& after) {
  if ((before.letter == nets::kCrossedOut) != (after.letter == nets::kCrossedOut)) return 0.1F;
  const Part* one = detectedOver(phrase, before);
  const Part* other = detectedOver(phrase, after);
  if (one == nullptr || other == nullptr) return phrase.leastSpace;
  if (one == other) return 0.93F;
  return lexicon::isLetterOrDigit(after.letter) ? 0.07F : 0.5F;
}

bool bridges(const cv::Rect2f& part, const Cut& cut) {
  return part.x < cut.before && part.br().x > cut.after;
}

/// A part goes whole to the word that holds its middle, unless it runs through letters of both.
cv::Rect2f shareOf(const cv::Rect2f& part, const Cut& start, const Cut& end) {
  const float left = bridges(part, start) ? start.x : part.x;
  const float right = bridges(part, end) ? end.x : part.br().x;
  const float middle = (left + right) / 2;
  if (middle < start.x || middle >= end.x) return {};
  return {left, part.y, right - left, part.height};
}

std::vector<WordFrames> divide(const Phrase& phrase, const lexicon::Frames& frames,
                               std::vector<Cut> cuts) {
  cuts.push_back({frames.count(), HUGE_VALF, HUGE_VALF, HUGE_VALF});
  Cut start{0, -HUGE_VALF, -HUGE_VALF, -HUGE_VALF};
  std::vector<WordFrames> words;
  for (const Cut& end : cuts) {
    WordFrames word{{}, phrase.kind(), frames.slice(start.frame, end.frame)};
    word.lone = phrase.oneWord;
    const cv::Mat1b& ink = phrase.image.ink;
    const auto columnAt = [&](float x) {
      return static_cast<int>(
          std::clamp((x - phrase.image.left) / phrase.image.pixelsPerColumn, 0.0, 1.0 * ink.cols));
    };
    if (columnAt(start.x) < columnAt(end.x))
      word.ink = ink.colRange(columnAt(start.x), columnAt(end.x));
    for (const Part& part : phrase.parts) word.box |= shareOf(part.box, start, end);
    if (std::ranges::none_of(phrase.parts, [&](const Part& part) {
          return bridges(part.box, start) || bridges(part.box, end);
        }))
      word.strokes = ink::strokesIn(phrase.strokes, word.box);
    words.push_back(std::move(word));
    start = end;
  }
  return words;
}

}  // namespace

Kind Phrase::kind() const {
  Kind found = Kind::kHandwritten;
  for (const Part& part : parts) found = part.detected.value_or(found);
  return found;
}

std::vector<WordFrames> divideIntoWords(const Phrase& phrase, const lexicon::Frames& frames) {
  std::vector<Span> letters = phrase.oneWord ? std::vector<Span>() : lexicon::bestPath(frames);
  std::erase_if(letters, [](const Span& span) { return span.letter == ' '; });
  const auto spaces = frames.probabilities.col(frames.columnOf(' '));
  std::vector<Cut> cuts;
  for (size_t i = 1; i < letters.size(); ++i) {
    const Span& before = letters[i - 1];
    const Span& after = letters[i];
    const float space = 1 - (1 - spaces.segment(before.end, after.first - before.end)).prod();
    if (space > leastSpaceBetween(phrase, before, after))
      cuts.push_back(cutBetween(phrase, before, after));
  }
  return divide(phrase, frames, cuts);
}

std::vector<WordFrames> divideAtSpaces(const Phrase& phrase, const lexicon::Frames& frames,
                                       const std::vector<Span>& aligned) {
  std::vector<Cut> cuts;
  for (size_t i = 1; i + 1 < aligned.size(); ++i) {
    if (aligned[i].letter == ' ')
      cuts.push_back(cutBetween(phrase, aligned[i - 1], aligned[i + 1]));
  }
  return divide(phrase, frames, cuts);
}

std::vector<int> cutsBetween(const std::vector<Span>& letters, const cv::Mat1b& ink) {
  const auto middle = [&](const Span& letter) {
    return std::min((letter.first + letter.end) * nets::kColumnsPerFrame / 2, ink.cols - 1);
  };
  const cv::Rect inked = cv::boundingRect(ink > 100);
  std::vector<int> cuts{inked.x};
  for (size_t i = 1; i < letters.size(); ++i)
    cuts.push_back(imaging::valleyIn(ink, {middle(letters[i - 1]), middle(letters[i]) + 1}));
  cuts.push_back(std::max(cuts.back(), inked.br().x));
  return cuts;
}

std::vector<Phrase> otherViews(const cv::Mat1b& ink, std::string_view text, size_t count) {
  // The flat one brings back the tips of tall letters that zooming pushes out.
  constexpr std::array<std::array<double, 4>, kMostViews> kShapes{
      {{1.0, 1.0, 0, 2}, {1.1, 0.85, 0.15, 2}, {1.05, 1.0, -0.15, 3}, {1.28, 1.12, 0, 0}}};
  const nets::Zoom zoom = nets::zoomFor(ink.cols, text);
  std::vector<Phrase> views;
  for (const auto& [wider, taller, shear, shift] : std::span(kShapes).first(count)) {
    const double wide = zoom.wide * wider;
    const double tall = zoom.tall * taller;
    const double middle = (ink.rows - 1) / 2.0;
    const cv::Matx23d stretch(wide, shear, shift - shear * middle, 0, tall, (1 - tall) * middle);
    cv::warpAffine(ink, views.emplace_back().image.ink, stretch,
                   {cvCeil(ink.cols * wide + shift), ink.rows}, cv::INTER_CUBIC);
  }
  return views;
}

}  // namespace penmark::reading
