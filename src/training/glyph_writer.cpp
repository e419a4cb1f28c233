#include "training/glyph_writer.h"

#include <algorithm>
#include <string_view>

#include <opencv2/imgproc.hpp>

#include "imaging/layout.h"

namespace penmark::training {
namespace {

/// Places characters along a baseline at y = 0, in units of the height of a small x.
class Hand {
 public:
  explicit Hand(Random& random)
      : random_(random),
        ascent_(random.uniform(1.35F, 2.2F)),
        descent_(random.uniform(0.45F, 1.F)),
        width_(random.factor(0.8F, 1.25F)),
        gap_(random.uniform(-0.03F, 0.45F)),
        uneven_(random.uniform(0.02F, 0.14F)) {}

  void space() { next_ += std::max(0.45F, gap_ * 1.5F) + random_.uniform(0.25F, 1.3F); }

  cv::Rect2f place(char letter, cv::Size2f drawn) {
    auto [top, bottom] = reachOf(letter);
    const float aspect = drawn.width / std::max(drawn.height, 0.01F);
    float height = (top - bottom) * std::exp(random_.normal(uneven_));
    float width = height * aspect * width_;
    if (const float widest = letter == '.'   ? 0.15F
                             : letter == '-' ? 0.8F
                                             : 2.F;
        width > widest || letter == '-') {
      height = std::min(height, height * widest / std::max(width, 0.01F));
      width = widest;
    }
    bottom += random_.normal(uneven_ * 0.7F);
    const cv::Rect2f box(next_, -bottom - height, width, height);
    // A tail or a bar reaches past the next letter's start, but two bare stems must stay apart.
    const float tuck =
        std::string_view("fjtTFPYr").find(letter) != std::string_view::npos ? 0.15F : 0;
    next_ += std::max(0.35F, width * (1 - tuck) + gap_ + random_.normal(uneven_ * 0.6F));
    return box;
  }

 private:
  std::pair<float, float> reachOf(char letter) {
    const auto among = [letter](std::string_view set) { return set.find(letter) != set.npos; };
    if (among("acemnorsuvwxz")) return {1, 0};
    // Young writers often stand these on the line.
    if (among("gpqy"))
      return random_.chance(0.1F) ? std::pair{1.5F, -0.1F} : std::pair{1.F, -descent_};
    if (among("it")) return {(1 + ascent_) / 2 + 0.1F, 0};
    if (letter == 'j') return {1.5F, -descent_};
    if (letter == '.') return {0.12F, 0};
    if (letter == ',') return {0.2F, -0.35F};
    if (among("'\"*")) return {ascent_, ascent_ - 0.55F};
    if (letter == '-') return {0.65F, 0.5F};
    if (among(":+=")) return {1, 0.15F};
    if (letter == ';') return {1, -0.35F};
    if (among("()/")) return {ascent_, -0.3F};
    return {ascent_, 0};
  }

  Random& random_;
  float ascent_, descent_, width_, gap_, uneven_;
  float next_ = 0;
};

}  // namespace

GlyphWriter::GlyphWriter(const std::vector<InkSample>& characters, CharacterPictures pictures)
    : pictures_(std::move(pictures)) {
  std::map<std::string, Glyphs> byWriter;
  for (const InkSample& sample : characters) {
    byWriter[sample.writer][sample.text.at(0)].push_back(sample.strokes);
    everyone_[sample.text[0]].push_back(sample.strokes);
  }
  for (auto& [name, glyphs] : byWriter) writers_.push_back(std::move(glyphs));
}

ink::Ink GlyphWriter::writeInk(const std::string& text, Random& random) const {
  const Glyphs& writer = random.pick(writers_);
  Hand hand(random);
  ink::Ink written;
  for (const char letter : text) {
    if (letter == ' ') {
      hand.space();
      continue;
    }
    ink::Ink glyph = random.pick((writer.contains(letter) ? writer : everyone_).at(letter));
    const cv::Rect2f drawn = ink::bounds(glyph);
    const cv::Rect2f box = hand.place(letter, drawn.size());
    const cv::Point2f scale(box.width / std::max(drawn.width, 1.F),
                            box.height / std::max(drawn.height, 1.F));
    ink::transform(glyph, scale, {box.x - drawn.x * scale.x, box.y - drawn.y * scale.y});
    written.insert(written.end(), glyph.begin(), glyph.end());
  }
  return written;
}

cv::Mat1b GlyphWriter::writePicture(std::string& text, Random& random) const {
  constexpr float kUnit = 26;
  constexpr int kBaseline = 96;
  std::erase_if(text, [this](char letter) { return letter != ' ' && !pictures_.contains(letter); });
  cv::Mat1b ink = cv::Mat1b::zeros(kBaseline + 56, static_cast<int>(text.size()) * 90 + 40);
  Hand hand(random);
  for (const char letter : text) {
    if (letter == ' ') {
      hand.space();
      continue;
    }
    const cv::Mat1b& picture = random.pick(pictures_.at(letter));
    const cv::Rect drawn = cv::boundingRect(picture > 60);
    const cv::Rect2f unitBox = hand.place(letter, drawn.size());
    const cv::Rect box = cv::Rect(cv::Rect2f(unitBox.tl() * kUnit + cv::Point2f(12, kBaseline),
                                             unitBox.size() * kUnit)) &
                         cv::Rect({}, ink.size());
    if (drawn.empty() || box.empty()) continue;
    cv::Mat1b glyph;
    cv::resize(picture(drawn), glyph, box.size(), 0, 0, cv::INTER_CUBIC);
    // Enlarging a tall letter thickens its strokes too.
    if (box.height > 1.6 * drawn.height) cv::erode(glyph, glyph, cv::Mat1b::ones(2, 2));
    cv::Mat target = ink(box);
    cv::max(target, cv::Mat(glyph), target);
  }
  const cv::Rect used = cv::boundingRect(ink);
  return 255 - ink(imaging::padded(used, 6, ink.size()));
}

}  // namespace penmark::training
