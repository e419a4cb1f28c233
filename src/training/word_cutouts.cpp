#include "training/word_cutouts.h"

#include <opencv2/imgproc.hpp>

#include "ink/raster.h"

namespace penmark::training {
namespace {

Cutout cropped(const cv::Mat1b& dark, nets::BoxClass kind, float middle, float gap) {
  const cv::Rect box = cv::boundingRect(dark > 40);
  if (box.empty()) return {cv::Mat1b::zeros(1, 1), nets::BoxClass::kBackground, 0, gap};
  return {dark(box).clone(), kind, middle - static_cast<float>(box.y), gap};
}

float middleOf(const cv::Mat1b& dark) {
  const cv::Moments moments = cv::moments(dark);
  return static_cast<float>(moments.m01 / std::max(moments.m00, 1.0));
}

Cutout scaled(const Cutout& word, float across, float down) {
  cv::Mat1b dark;
  cv::resize(word.dark, dark,
             {cvCeil(static_cast<float>(word.dark.cols) * across),
              cvCeil(static_cast<float>(word.dark.rows) * down)},
             0, 0, down < 1 ? cv::INTER_AREA : cv::INTER_LINEAR);
  return {dark, word.kind, word.middle * down, word.gap * across};
}

}  // namespace

void WordCutouts::addRealLine(const std::string& writer, const AlignedLine& line) {
  if (line.words.size() < 2) return;
  if (std::exchange(latestWriter_, writer) != writer) realHands_.emplace_back();
  for (size_t i = 0; i < line.words.size(); ++i) {
    const auto& [label, box, fit] = line.words[i];
    if (fit < -2 || lexicon::keyOf(label).empty()) continue;
    const size_t next = std::min(i + 1, line.words.size() - 1);
    const int gap = line.words[next].box.x - line.words[next - 1].box.br().x;
    const cv::Mat1b dark = line.writing(box).clone();
    realHands_.back().push_back({dark, nets::BoxClass::kHandwritten, middleOf(dark),
                                 static_cast<float>(std::clamp(gap, 4, 70))});
  }
  if (realHands_.back().empty()) {
    realHands_.pop_back();
    latestWriter_.clear();
  }
}

WordSource WordCutouts::hand(float size, Random& random) const {
  if (random.chance(0.1F)) {
    return inPen([this, &random] { return glyphs_.writeInk(text_.word(random), random); }, size,
                 random);
  }
  if (realHands_.empty() || random.chance(0.4F)) {
    return inPen(
        [this, &random, writer = random.pick(pen_.words()).writer] {
          ink::Ink word = pen_.wordBy(writer, random).strokes;
          if (random.chance(0.02F)) crossOut(word, random);
          return word;
        },
        size, random);
  }
  // The children were added first, and are far fewer.
  const auto& words =
      realHands_[random.index(random.chance(0.5F) ? realHands_.size() / 4 + 1 : realHands_.size())];
  float height = 0;
  for (const Cutout& word : words)
    height += static_cast<float>(word.dark.rows) / static_cast<float>(words.size());
  return [&words, next = random.index(words.size()), down = 2.1F * size / height,
          stretch = random.factor(0.85F, 1.3F), spacing = random.factor(0.9F, 2.F)]() mutable {
    Cutout word = scaled(words[next++ % words.size()], down * stretch, down);
    word.gap *= spacing;
    return word;
  };
}

WordSource WordCutouts::print(float size, Random& random) const {
  return inFont(
      [this, &random] {
        static constexpr std::array kShort{"a",  "the", "of", "to", "in",
                                           "is", "and", "I",  "it", "on"};
        return random.chance(0.25F) ? random.pick(kShort) : text_.word(random);
      },
      size, random);
}

WordSource WordCutouts::codes(float size, Random& random) const {
  return inFont(
      [&random] {
        std::string code;
        for (int parts = random.between(1, 3); parts > 0; --parts) {
          const bool digits = random.chance(0.6F);
          for (int count = random.between(1, 3); count > 0; --count)
            code += static_cast<char>(digits ? '0' + random.between(0, 9)
                                             : 'A' + random.between(0, 25));
          if (parts > 1 && random.chance(0.5F)) code += random.pick(std::string_view("--/."));
        }
        return code;
      },
      size, random);
}

WordSource WordCutouts::numbers(bool printed, float size, Random& random) const {
  Words next = [count = random.between(0, 14),
                after = random.pick(std::array{".", ".", ")", ""})]() mutable {
    return std::to_string(++count) + after;
  };
  if (printed) return inFont(next, size, random);
  return inPen([this, &random, next] { return glyphs_.writeInk(next(), random); }, size * 1.2F,
               random);
}

WordSource WordCutouts::inFont(Words words, float size, Random& random) const {
  return [words = std::move(words), size, style = fonts_.chooseStyle(random),
          gap = random.uniform(0.6F, 1.3F), darkness = random.uniform(0.6F, 1.2F)] {
    std::string word = words();
    const int pixels = cvRound(2.1F * size);
    return cropped((255 - FontWriter::write(word, style, pixels)) * darkness,
                   nets::BoxClass::kPrinted, 1.2F * static_cast<float>(pixels) - size / 2,
                   gap * size);
  };
}

WordSource WordCutouts::inPen(std::function<ink::Ink()> words, float size, Random& random) {
  return [words = std::move(words), size, &random, pen = random.pick(std::array{2, 2, 3, 4, 5}),
          darkness = random.uniform(0.4F, 1.F), gap = random.factor(1.2F, 3.5F),
          stretch = random.factor(0.85F, 1.3F)] {
    const cv::Mat1b dark = (255 - ink::rasterise(words(), pen).grey) * darkness;
    const float down = size / 33 * random.factor(0.9F, 1.1F);
    Cutout word = scaled(cropped(dark, nets::BoxClass::kHandwritten, middleOf(dark), 0),
                         down * stretch, down);
    word.gap = gap * size * random.uniform(0.7F, 1.4F);
    return word;
  };
}

}  // namespace penmark::training
