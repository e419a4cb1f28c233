#include "training/page_figures.h"

#include <algorithm>

#include "imaging/parallel.h"
#include "lexicon/misspelling_rules.h"
#include "reading/page_reading.h"

namespace penmark::training {
namespace {

struct PageScore {
  std::vector<cv::Rect2f> boxes;
  std::string text;

  void add(const cv::Rect2f& box, const std::string& word) {
    std::string letters = comparable(word);
    std::erase(letters, ' ');
    if (!letters.empty()) boxes.push_back(box);
    text += letters;
  }
};

}  // namespace

Figures pageFigures(const Path& dev, const PageReader& read, bool tellsPrint,
                    std::ostream& mistakes) {
  const std::vector<LabelledPage> pages = readLabelledPages(dev / "pages");
  const auto readings = imaging::mapInParallel(
      pages, [&](const LabelledPage& page) { return read(readGrey(page.image)); });
  Ratio matches;
  Ratio errors;
  for (size_t index = 0; index < pages.size(); ++index) {
    PageScore truth;
    for (const auto& [text, box] : pages[index].words) truth.add(box, text);
    const float top = std::ranges::min(truth.boxes, {}, &cv::Rect2f::y).y;
    PageScore found;
    for (const reading::Place place : readings[index].places()) {
      const reading::Word& word = readings[index].at(place);
      if (tellsPrint ? word.kind == reading::Kind::kHandwritten : word.box.br().y > top)
        found.add(word.box, word.written);
    }
    const size_t matched = matchedBoxes(found.boxes, truth.boxes);
    const size_t edits = lexicon::editDistance(found.text, truth.text);
    matches.add(2.0 * static_cast<double>(matched),
                static_cast<double>(found.boxes.size() + truth.boxes.size()));
    errors.add(static_cast<double>(edits), static_cast<double>(truth.text.size()));
    mistakes << pages[index].image.filename().string() << "\twords " << truth.boxes.size()
             << "\tfound " << found.boxes.size() << "\tmatched " << matched << "\tedits " << edits
             << '\n';
  }
  return {{"F1", matches.percent()}, {"CER", errors.percent()}};
}

reading::Page readWithFinder(
    const reading::Engine& engine, const cv::Mat1b& grey,
    const std::function<std::vector<cv::Rect2f>(const imaging::CleanPage&)>& find) {
  const imaging::CleanPage clean = imaging::cleanPage(imaging::sheetIn(grey), 0);
  std::vector<nets::Box> boxes;
  for (const cv::Rect2f& box : find(clean))
    boxes.push_back({box.x, box.y, box.width, box.height, nets::BoxClass::kHandwritten, 1});
  reading::Page page{grey.size(), reading::readDetected(engine, clean, boxes, {})};
  for (const reading::Place place : page.places())
    page.at(place).box = imaging::originalBox(page.at(place).box, clean.toOriginal, grey.size());
  return page;
}

}  // namespace penmark::training
