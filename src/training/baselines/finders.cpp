#include <chrono>
#include <iomanip>
#include <sstream>

#include <opencv2/imgproc.hpp>
#include <opencv2/ml.hpp>

#include "fitting/random.h"
#include "training/baselines/baselines.h"
#include "training/page_figures.h"
#include "training/real_lines.h"

namespace penmark::training {
namespace {

/// A small perceptron, slid over the page, says whether the middle of its window is in a word.
class SlidingWindow {
 public:
  SlidingWindow(const reading::Engine& engine, const Path& train) {
    constexpr size_t kPages = 30;
    fitting::Random random{1};
    cv::Mat1f windows;
    cv::Mat1f inWord;
    const std::vector<LabelledPage> pages = readLabelledPages(train / "french-pages");
    for (const LabelledPage& page : std::span(pages).first(std::min(kPages, pages.size()))) {
      const cv::Mat1b grey = readGrey(page.image);
      const cv::Mat1f small = shrunk(imaging::flattened(grey));
      cv::Mat1b words = cv::Mat1b::zeros(grey.size());
      const std::vector<RealLine> lines = linesOnPage(page, grey);
      for (const RealLine& line : lines) {
        for (const auto& [label, box, fit] : alignWords(engine, line).words)
          cv::rectangle(
              words,
              cv::Rect(box.x, box.y + box.height / 4, box.width, box.height / 2) + line.origin, 255,
              cv::FILLED);
      }
      for (const RealLine& line : lines) {
        for (int sample = 0; sample < 80; ++sample) {
          const cv::Point place = line.origin + cv::Point(random.between(0, line.grey.cols - 1),
                                                          random.between(0, line.grey.rows - 1));
          windows.push_back(windowAt(small, place / kShrink));
          inWord.push_back(words(place) != 0 ? 1.F : -1.F);
        }
      }
    }
    model_->setLayerSizes(std::vector{windows.cols, 24, 1});
    model_->setActivationFunction(cv::ml::ANN_MLP::SIGMOID_SYM);
    model_->setTrainMethod(cv::ml::ANN_MLP::BACKPROP, 0.02, 0.1);
    model_->setTermCriteria({cv::TermCriteria::COUNT, 15, 0});
    model_->train(cv::ml::TrainData::create(windows, cv::ml::ROW_SAMPLE, inWord),
                  cv::ml::ANN_MLP::NO_INPUT_SCALE);
  }

  std::vector<cv::Rect2f> find(const imaging::CleanPage& page) const {
    const cv::Mat1f small = shrunk(page.grey);
    cv::Mat1f scores;
    for (int row = 0; row <= small.rows - kRows; ++row) {
      cv::Mat1f windows;
      for (int column = 0; column <= small.cols - kColumns; ++column)
        windows.push_back(windowAt(small, {column, row}));
      cv::Mat1f along;
      model_->predict(windows, along);
      scores.push_back(along.reshape(1, 1));
    }
    std::vector<cv::Rect2f> boxes;
    for (const auto& [box, middle] : imaging::findComponents(scores > -0.2F, 6).pieces)
      boxes.emplace_back(box.x * kShrink, (box.y - box.height / 2) * kShrink, box.width * kShrink,
                         2 * box.height * kShrink);
    return boxes;
  }

 private:
  static constexpr int kShrink = 4;
  static constexpr int kColumns = 15;
  static constexpr int kRows = 13;

  /// With a margin, so that the window whose corner is at a place has that place in its middle.
  static cv::Mat1f shrunk(const cv::Mat1b& flattened) {
    cv::Mat1f small;
    cv::sqrt(cv::Mat1f(reading::detectorInput(flattened, 1.F / kShrink)) / 255, small);
    cv::copyMakeBorder(small, small, kRows / 2, kRows / 2, kColumns / 2, kColumns / 2,
                       cv::BORDER_CONSTANT);
    return small;
  }

  static cv::Mat windowAt(const cv::Mat1f& small, cv::Point corner) {
    return small({std::min(corner.x, small.cols - kColumns), std::min(corner.y, small.rows - kRows),
                  kColumns, kRows})
        .clone()
        .reshape(1, 1);
  }

  cv::Ptr<cv::ml::ANN_MLP> model_ = cv::ml::ANN_MLP::create();
};

}  // namespace

void compareFinders(const reading::Engine& engine, const Path& data, std::ostream& out) {
  const auto pages = static_cast<double>(readLabelledPages(data / "dev/pages").size());
  const auto measure = [&](const char* name, const PageReader& read) {
    std::ostringstream mistakes;
    const auto start = std::chrono::steady_clock::now();
    const Figures figures = pageFigures(data / "dev", read, false, mistakes);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    out << std::left << std::setw(19) << name << std::fixed << std::setprecision(1);
    for (const auto& [metric, value] : figures) out << "  " << metric << ' ' << value;
    out << "  a-second " << pages / taken.count() << std::endl;
  };
  const SlidingWindow window(engine, data / "train");
  measure("sliding-window", [&](const cv::Mat1b& grey) {
    return readWithFinder(engine, grey,
                          [&](const imaging::CleanPage& page) { return window.find(page); });
  });
  measure("components", [&](const cv::Mat1b& grey) {
    return engine.readImage(grey, {.finder = reading::Finder::kComponents});
  });
  measure("faster-r-cnn", [&](const cv::Mat1b& grey) { return engine.readImage(grey, {}); });
}

}  // namespace penmark::training
