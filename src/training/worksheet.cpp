#include "training/worksheet.h"

#include <opencv2/imgproc.hpp>

#include "training/clutter.h"

namespace penmark::training {
namespace {

class Composer {
 public:
  Composer(const WordCutouts& cutouts, Random& random)
      : cutouts_(cutouts),
        random_(random),
        handSize_(random.factor(8, random.chance(0.15F) ? 42 : 24)),
        pitch_(static_cast<int>(handSize_ * random.uniform(2.5F, 5.F))) {}

  BoxedPage compose() {
    drawPaper(page_, pitch_, random_);
    for (int y = random_.between(10, 60); y < page_.rows - 40; y += random_.between(0, 30)) {
      const int left = random_.between(60, 160);
      const int right = page_.cols - random_.between(50, 140);
      const int middle = random_.chance(0.35F) ? random_.between(480, 760) : right;
      const int height = random_.between(120, 380);
      int bottom = addBlock({left, y, middle - left, height});
      if (middle < right)
        bottom = std::max(bottom, addBlock({middle + 50, y, right - middle - 50, height}));
      y = std::max(bottom, y + 20);
    }
    drawDirt(page_, random_);
    cv::Matx33d view;
    BoxedPage result{photograph(page_, view, random_), words_};
    for (nets::Box& word : result.words) {
      std::vector<cv::Point2f> corners{{word.x, word.y},
                                       {word.x + word.width, word.y + word.height}};
      cv::perspectiveTransform(corners, corners, view);
      const cv::Point2f shift = (corners[0] + corners[1]) / 2 -
                                cv::Point2f(word.x + word.width / 2, word.y + word.height / 2);
      word.x += shift.x;
      word.y += shift.y;
    }
    return result;
  }

 private:
  /// Each of these returns the row under what it drew.
  int addBlock(const cv::Rect& area) {
    const float style = random_.uniform(0, 1);
    if (style < 0.07F) return addHeader(area);
    if (style < 0.38F) return addParagraph(area, cutouts_.hand(handSize_, random_), pitch_);
    if (style < 0.6F) {
      const bool heading = style > 0.54F;
      const float size = heading ? random_.factor(12, 34) : random_.factor(6.5F, 15);
      const int pitch = static_cast<int>(size * random_.uniform(2.3F, 3.6F));
      const int bottom =
          addParagraph({area.x, area.y, area.width, pitch * (heading ? 1 : random_.between(1, 6))},
                       cutouts_.print(size, random_), pitch);
      if (random_.chance(0.3F))
        drawRule(page_, {area.x, bottom + 3}, {area.br().x, bottom + 3}, 220);
      return bottom + 8;
    }
    if (style < 0.8F) return addQuestions(area);
    if (style < 0.9F) return addTable(area);
    const cv::Rect picture =
        cv::Rect(area.tl(),
                 cv::Size(std::min(area.width, random_.between(90, 420)), area.height * 2 / 3)) &
        cv::Rect({}, page_.size());
    drawPicture(page_(picture), random_);
    return picture.br().y;
  }

  /// Lone words and codes, with no run of print beside them to show what they are.
  int addHeader(const cv::Rect& area) {
    const int pitch = random_.between(70, 110);
    for (int y = area.y; y < area.y + 2 * pitch; y += pitch) {
      for (int x = area.x + random_.between(0, 100); x < area.br().x;
           x += random_.between(90, 300)) {
        const float size = random_.factor(8, 22);
        const float kind = random_.uniform(0, 1);
        x = addWords(kind < 0.5F    ? cutouts_.codes(size, random_)
                     : kind < 0.75F ? cutouts_.print(size, random_)
                                    : cutouts_.hand(size, random_),
                     x, area.br().x, y + pitch / 2, 1);
      }
    }
    return area.y + 2 * pitch;
  }

  int addParagraph(const cv::Rect& area, const WordSource& words, int pitch) {
    int y = area.y;
    do {
      addWords(words, area.x, area.br().x, y + pitch / 2,
               random_.chance(0.2F) ? random_.between(1, 5) : 99);
      y += pitch;
    } while (y + pitch <= area.br().y);
    return y;
  }

  int addQuestions(const cv::Rect& area) {
    const float printSize = random_.factor(8, 16);
    const bool printed = random_.chance(0.7F);
    const WordSource numbers = cutouts_.numbers(printed, printed ? printSize : handSize_, random_);
    const WordSource prompts = cutouts_.print(printSize, random_);
    const WordSource answers = cutouts_.hand(handSize_, random_);
    const int promptWords = printed ? random_.between(0, 4) : 0;
    const int dash = random_.pick(std::array{0, 0, 0, 2, 9});
    const bool boxed = printed && random_.chance(0.2F);
    const int pitch = std::max(pitch_, 50);
    int y = area.y;
    for (; y + pitch <= area.br().y; y += pitch) {
      const int middle = y + pitch / 2;
      int x = addWords(numbers, area.x, area.br().x, middle, 1);
      x = addWords(prompts, x + 6, area.br().x - 200, middle, promptWords) + 10;
      const int line = middle + static_cast<int>(handSize_ * random_.uniform(0.4F, 0.9F));
      const int end = std::min(area.br().x, x + 450);
      if (boxed) addFrame({x, y + 3, end - x, pitch - 6});
      if (printed && !boxed) drawRule(page_, {x, line}, {end, line}, 200, dash);
      addWords(answers, x + random_.between(4, 60), end, middle,
               random_.pick(std::array{0, 1, 1, 1, 2, 4}));
    }
    return y;
  }

  int addTable(const cv::Rect& area) {
    const WordSource print = cutouts_.print(random_.factor(8, 14), random_);
    const WordSource hand = cutouts_.hand(handSize_, random_);
    const cv::Size cell(area.width / random_.between(2, std::max(2, area.width / 200)),
                        std::max(pitch_, 44));
    int y = area.y;
    for (; y + cell.height <= area.br().y; y += cell.height) {
      for (int x = area.x; x + cell.width <= area.br().x; x += cell.width) {
        addFrame({{x, y}, cell});
        addWords(y == area.y || random_.chance(0.25F) ? print : hand, x + random_.between(4, 30),
                 x + cell.width, y + cell.height / 2, random_.between(0, 3));
      }
    }
    return y;
  }

  void addFrame(const cv::Rect& frame) {
    cv::rectangle(page_, frame + cv::Size(1, 1), frameDarkness_, 1 + pitch_ % 2);
  }

  /// Returns the column after the last word.
  int addWords(const WordSource& words, int left, int right, int middle, int most) {
    for (; most > 0; --most) {
      const Cutout word = words();
      const float wander =
          word.kind == nets::BoxClass::kPrinted ? 0 : random_.normal(0.12F * handSize_);
      const cv::Rect box({left, middle - cvRound(word.middle + wander)}, word.dark.size());
      if (box.br().x > right || (box & cv::Rect({}, page_.size())) != box) break;
      cv::Mat target = page_(box);
      cv::max(target, cv::Mat(word.dark), target);
      const cv::Rect2f exact = box;
      if (word.kind != nets::BoxClass::kBackground)
        words_.push_back({exact.x, exact.y, exact.width, exact.height, word.kind});
      left = box.br().x + cvRound(word.gap);
    }
    return left;
  }

  const WordCutouts& cutouts_;
  Random& random_;
  float handSize_;
  int pitch_;
  int frameDarkness_ = random_.between(100, 255);
  cv::Mat1b page_ = cv::Mat1b::zeros(880, 1240);
  std::vector<nets::Box> words_;
};

}  // namespace

BoxedPage composeWorksheet(const WordCutouts& cutouts, Random& random) {
  return Composer(cutouts, random).compose();
}

}  // namespace penmark::training
