#include "classroom/writing.h"

#include <opencv2/imgproc.hpp>

#include "imaging/ink_colour.h"
#include "imaging/levels.h"
#include "imaging/rules.h"
#include "ink/raster.h"
#include "reading/word_reading.h"

namespace penmark::classroom {
namespace {

/// The ink of one answer, less its ruled line.
cv::Mat1b answerMask(const cv::Mat1b& dark) {
  return imaging::RuleFinder(dark).withoutRules(imaging::inkMask(dark),
                                                {std::max(70, dark.cols * 3 / 5), dark.rows});
}

using imaging::Group;
using imaging::Piece;

/// Of the pen's darkness. What is paler, and apart from the strokes, has been rubbed out.
constexpr double kGhostShare = 0.3;

/// One answer's picture, from which all but the standing writing is rubbed out in steps.
class AnswerPicture {
 public:
  AnswerPicture(const reading::Engine& engine, const cv::Mat1b& grey)
      : engine_(engine), grey_(grey.clone()) {
    findInk();
  }

  Writing standingWriting() {
    if (pieces().empty()) return {};
    rubOutGhosts();
    const Doubt doubt = keepOneRow();
    Writing writing{{}, {}, doubt, pen_};
    const Group letters = withoutFarSpecks();
    if (letters.empty()) return writing;
    writing.box = imaging::boxAround(pieces(), letters);
    writing.image = phraseOf(letters).image;
    return writing;
  }

 private:
  const std::vector<Piece>& pieces() const { return ink_.pieces; }

  void findInk() {
    dark_ = imaging::darkness(grey_, std::max(15, grey_.rows / 2));
    const cv::Mat1b mask = answerMask(dark_);
    ink_ = imaging::findComponents(mask, 4);
    const cv::Mat1b strokes = dark_ & maskOf(letterPieces());
    pen_ = imaging::Histogram(strokes).quantile(0.85, 1);
  }

  /// All but what is left of ruled lines, which is flat.
  Group letterPieces() const {
    Group letters = imaging::leftToRight(pieces());
    std::erase_if(letters, [&](int index) {
      const cv::Rect2f& box = pieces()[index].box;
      return box.height < reading::kLeastLetterHeight ||
             (box.height < 8 && box.width > 4 * box.height);
    });
    return letters;
  }

  cv::Mat1b maskOf(const Group& group) const {
    return imaging::maskOf(ink_, group, {{}, grey_.size()});
  }

  /// Leaves the paper, however it is lit.
  void rubOut(const cv::Mat1b& mask) {
    cv::Mat1b paper;
    cv::divide(grey_, cv::max(255 - dark_, 1), paper, 255);
    cv::max(paper, imaging::Histogram(grey_).quantile(0.4), paper);
    paper.copyTo(grey_, mask);
    findInk();
  }

  static cv::Mat1b grown(const cv::Mat1b& mask, int side) {
    cv::Mat1b result;
    cv::dilate(mask, result, cv::Mat1b::ones(side, side));
    return result;
  }

  void rubOutGhosts() {
    const cv::Mat1b strong = (dark_ > kGhostShare * pen_) & grown(maskOf(letterPieces()), 3);
    const cv::Mat1b nearStrong = grown(dark_ > kGhostShare * pen_, 5);
    cv::Mat1b upright;
    cv::morphologyEx((dark_ > std::max(10, pen_ / 14)) & ~nearStrong, upright, cv::MORPH_OPEN,
                     cv::Mat1b::ones(4, 1));
    // A word that merely fades has little pale ink, or else little that is strong.
    if (cv::countNonZero(upright) > 0.25 * cv::countNonZero(strong) &&
        cv::boundingRect(strong).width > 0.3 * cv::boundingRect(upright).width) {
      rubOut(~nearStrong);
    }
  }

  reading::Phrase phraseOf(const Group& group) const {
    const cv::Rect box = imaging::boxAround(pieces(), group);
    const cv::Rect area = imaging::padded(box, 4 + box.height / 3, grey_.size());
    reading::Phrase phrase{imaging::normaliseLine(grey_(area), nets::kLineRows), {}};
    phrase.image.left += area.x;
    for (const int index : group) phrase.parts.push_back({pieces()[index].box});
    return phrase;
  }

  std::vector<reading::Word> wordsIn(const Group& row) const {
    const reading::Phrase phrase = phraseOf(row);
    std::vector<reading::Word> words;
    if (phrase.image.ink.empty()) return words;
    for (const auto& seen : reading::divideIntoWords(phrase, framesOf(engine_, phrase.image)))
      words.push_back(reading::readWord(engine_, seen, {.candidates = 0}));
    return words;
  }

  struct Row {
    cv::Rect2f box;
    size_t letters = 0;
    float confidence = 0;
  };

  /// Rubs out what is crossed out, and every row but the fullest.
  Doubt keepOneRow() {
    cv::Mat1b unwanted = cv::Mat1b::zeros(grey_.size());
    std::vector<Row> rows;
    for (const Group& group :
         imaging::groupIntoLines(pieces(), letterPieces(), reading::kLeastLetterHeight)) {
      Row row;
      for (const reading::Word& word : wordsIn(group)) {
        if (word.crossedOut()) {
          unwanted(imaging::padded(word.box, 5, grey_.size())) = 255;
        } else if (const size_t letters = lexicon::keyOf(word.written).size(); letters > 0) {
          row = {row.box | word.box, row.letters + letters,
                 std::max(row.confidence, word.confidence)};
        }
      }
      if (row.letters > 0) rows.push_back(row);
    }
    std::ranges::sort(rows, std::greater(), [](const Row& row) { return row.box.area(); });
    Doubt doubt = Doubt::kNone;
    for (const Row& other : std::span(rows).subspan(std::min<size_t>(1, rows.size()))) {
      const cv::Rect2f& main = rows[0].box;
      // Tails from the lines above and below are cut by the picture's edge.
      const bool whole = other.box.y > 1 && other.box.br().y < static_cast<float>(grey_.rows - 1);
      const bool apart = std::min(other.box.br().y, main.br().y) - std::max(other.box.y, main.y) <
                         other.box.height / 2;
      if (!apart || other.box.height < 0.3F * main.height) continue;
      const bool attempt = other.letters > 1 && 2 * other.letters >= rows[0].letters &&
                           other.box.height > 0.45F * main.height;
      if (whole && other.confidence > (attempt ? 0.05F : 0.4F))
        doubt = attempt ? Doubt::kTwoAttempts : Doubt::kMarredLetter;
      if (attempt) unwanted(imaging::padded(other.box, 2, grey_.size())) = 255;
    }
    if (!rows.empty()) unwanted(cv::Rect(rows[0].box) & cv::Rect({}, grey_.size())) = 0;
    if (cv::countNonZero(unwanted) > 0) rubOut(unwanted);
    return doubt;
  }

  Group withoutFarSpecks() const {
    Group letters = letterPieces();
    if (letters.empty()) return {};
    const float height = imaging::typicalHeight(pieces(), letters);
    Group kept;
    for (const Group& run : imaging::splitAtGaps(pieces(), letters, 1.5F * height)) {
      if (imaging::boxAround(pieces(), run).height > 0.45F * height)
        kept.insert(kept.end(), run.begin(), run.end());
    }
    return kept;
  }

  const reading::Engine& engine_;
  cv::Mat1b grey_;
  cv::Mat1b dark_;
  imaging::Components ink_;
  int pen_ = 0;
};

}  // namespace

const char* reasonFor(Doubt doubt) {
  switch (doubt) {
    case Doubt::kNone: return "";
    case Doubt::kUnclear: return "unclear";
    case Doubt::kTwoAttempts: return "two attempts";
    case Doubt::kMarredLetter: return "a letter is altered";
    case Doubt::kMirroredLetter: return "a letter may be mirrored";
    case Doubt::kCrossedOut: return "may be crossed out";
    case Doubt::kOtherColour: return "another colour";
    case Doubt::kWrittenApart: return "written apart";
    case Doubt::kFaint: return "may be rubbed out";
    case Doubt::kOutOfPlace: return "out of place";
    case Doubt::kNotFound: return "not found";
  }
  return "";
}

lexicon::Frames framesOf(const reading::Engine& engine, const imaging::LineImage& image) {
  const reading::Phrase phrase{image, {}};
  return engine.sweep({&phrase, 1})[0];
}

Writing writingIn(const reading::Engine& engine, const cv::Mat1b& grey) {
  constexpr double kMostRows = 400;
  if (std::min(grey.rows, grey.cols) < 3) return {};
  if (grey.rows <= kMostRows) return AnswerPicture(engine, grey).standingWriting();
  cv::Mat1b small;
  const double scale = kMostRows / grey.rows;
  cv::resize(grey, small, {cvCeil(grey.cols * scale), static_cast<int>(kMostRows)}, 0, 0,
             cv::INTER_AREA);
  Writing writing = writingIn(engine, small);
  writing.box = cv::Rect(cv::Rect2f(writing.box.tl() / scale, writing.box.br() / scale));
  writing.image.left /= scale;
  writing.image.pixelsPerColumn /= scale;
  return writing;
}

Writing writingIn(const reading::Engine& engine, const ink::Ink& strokes) {
  if (strokes.empty()) return {};
  const ink::Raster raster = ink::rasterise(strokes);
  Writing writing = writingIn(engine, raster.grey);
  writing.onScreen = true;
  if (writing.box.empty()) return writing;
  writing.box = {raster.origin + writing.box.tl() / raster.pixelsPerUnit,
                 raster.origin + writing.box.br() / raster.pixelsPerUnit};
  writing.image.left = raster.inkX(writing.image.left);
  writing.image.pixelsPerColumn /= raster.pixelsPerUnit;
  // Dots and bars lie above the letters' box.
  const cv::Point2f rise(0, writing.box.height / 2);
  writing.strokes = ink::strokesIn(strokes, {writing.box.tl() - rise, writing.box.br()});
  return writing;
}

Writing writingInPicture(const reading::Engine& engine, const cv::Mat& picture) {
  if (picture.channels() == 1) return writingIn(engine, cv::Mat1b(picture));
  cv::Mat1b grey;
  cv::cvtColor(picture, grey, cv::COLOR_BGRA2GRAY);
  Writing writing = writingIn(engine, grey);
  const cv::Mat1b dark = imaging::darkness(grey, std::max(15, grey.rows / 2));
  const auto tints = imaging::tintsIn(picture, answerMask(dark));
  if (imaging::hasOtherInk(tints, imaging::usualTint(tints))) writing.doubt = Doubt::kOtherColour;
  return writing;
}

}  // namespace penmark::classroom
