#include "training/ceiling.h"

#include <algorithm>

#include "imaging/parallel.h"
#include "reading/word_reading.h"
#include "training/page_figures.h"

namespace penmark::training {
namespace {

bool offersFirst(const reading::Word& word, const std::string& label) {
  return !word.candidates.empty() && comparable(word.candidates[0].word) == comparable(label);
}

bool holdsWord(const reading::Page& page, const LabelledPage::Word& truth) {
  return std::ranges::any_of(page.places(), [&](reading::Place place) {
    return cv::jaccardDistance(page.at(place).box, cv::Rect2f(truth.box)) <= 0.5 &&
           offersFirst(page.at(place), truth.text);
  });
}

/// What a faultless reader would give.
lexicon::Frames framesSpelling(const std::string& label) {
  lexicon::Frames frames{lexicon::Frames::Matrix::Zero(2 * std::ssize(label), nets::kClassCount),
                         std::string(nets::kAlphabet)};
  for (int frame = 0; frame < frames.count(); ++frame)
    frames.probabilities(frame, frame % 2 == 0 ? frames.columnOf(label[frame / 2]) : 0) = 1;
  return frames;
}

/// For each word, whether it comes out right at each stage.
std::vector<std::array<bool, 4>> stagesOn(const reading::Engine& engine, const LabelledPage& page) {
  const cv::Mat1b grey = readGrey(page.image);
  const reading::Page asItIs = engine.readImage(grey, {});
  const reading::Page detected = readWithFinder(engine, grey, [&](const imaging::CleanPage& clean) {
    std::vector<cv::Rect2f> boxes;
    boxes.reserve(page.words.size());
    for (const auto& [text, box] : page.words)
      boxes.push_back(imaging::originalBox(box, clean.toOriginal.inv(), clean.grey.size()));
    return boxes;
  });
  std::vector<std::array<bool, 4>> outcomes;
  for (const LabelledPage::Word& word : page.words) {
    if (comparable(word.text).empty()) continue;
    // A word that the line was rightly divided into keeps the benefit of its neighbours.
    const bool divided = std::ranges::any_of(detected.places(), [&](reading::Place place) {
      return cv::jaccardDistance(detected.at(place).box, cv::Rect2f(word.box)) <= 0.25;
    });
    const reading::Page alone =
        divided ? reading::Page()
                : engine.readImage(grey(imaging::padded(word.box, 2, grey.size())),
                                   {reading::Extent::kWord});
    outcomes.push_back(
        {holdsWord(asItIs, word), holdsWord(detected, word),
         divided ? holdsWord(detected, word)
                 : !alone.lines.empty() && offersFirst(alone.at({}), word.text),
         offersFirst(
             reading::readWord(
                 engine, {word.box, reading::Kind::kHandwritten, framesSpelling(word.text)}, {}),
             word.text)});
  }
  return outcomes;
}

}  // namespace

Figures ceilingFigures(const reading::Engine& engine, const Path& dev) {
  std::array<Ratio, 4> right;
  for (const auto& outcomes :
       imaging::mapInParallel(readLabelledPages(dev / "pages"),
                              [&](const LabelledPage& page) { return stagesOn(engine, page); })) {
    for (const std::array<bool, 4>& outcome : outcomes) {
      for (size_t stage = 0; stage < right.size(); ++stage)
        right.at(stage).add(outcome.at(stage) ? 1 : 0);
    }
  }
  return {{"as-it-is", right[0].percent()},
          {"detection", right[1].percent()},
          {"segmentation", right[2].percent()},
          {"classification", right[3].percent()}};
}

}  // namespace penmark::training
