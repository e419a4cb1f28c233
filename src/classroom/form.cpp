#include "classroom/form.h"

#include <regex>

#include <opencv2/imgproc.hpp>

#include "imaging/registration.h"

namespace penmark::classroom {
namespace {

/// In pixels at 150 dpi.
constexpr int kShortestBlank = 75;
constexpr float kLowestBlank = 28;
constexpr float kTallestWriting = 85;

struct Blank {
  cv::Rect2f box;
  /// The print that leads up to it, in small letters.
  std::string label = {};
  int number = 0;
};

cv::Mat1b opened(const cv::Mat1b& mask, cv::Size size) {
  cv::Mat1b result;
  cv::morphologyEx(mask, result, cv::MORPH_OPEN, cv::Mat1b::ones(size));
  return result;
}

/// Solid, dashed and dotted lines, each as a solid one.
cv::Mat1b levelLines(const cv::Mat1b& print) {
  const imaging::Components ink = imaging::findComponents(print, 1);
  imaging::Group flat = imaging::leftToRight(ink.pieces);
  std::erase_if(flat, [&](int index) { return ink.pieces[index].box.height > 6; });
  cv::Mat1b dashes;
  cv::morphologyEx(imaging::maskOf(ink, flat, {{}, print.size()}), dashes, cv::MORPH_CLOSE,
                   cv::Mat1b::ones(1, 17));
  cv::Mat1b lines;
  cv::dilate(opened(print, {21, 1}) | dashes, lines, cv::Mat1b::ones(3, 1));
  return opened(lines, {kShortestBlank, 1});
}

bool isEmpty(const cv::Mat1b& text, const cv::Rect& area) {
  return cv::countNonZero(text(area & cv::Rect({}, text.size()))) < 12 + area.width / 40;
}

/// The insides of boxes and of table cells. Their outlines are taken out of `lines`.
std::vector<cv::Rect2f> takeBoxes(const cv::Mat1b& print, const cv::Mat1b& text, cv::Mat1b& lines) {
  std::vector<std::vector<cv::Point>> outlines;
  std::vector<cv::Vec4i> family;
  cv::findContours(print, outlines, family, cv::RETR_CCOMP, cv::CHAIN_APPROX_SIMPLE);
  std::vector<cv::Rect2f> boxes;
  for (size_t index = 0; index < outlines.size(); ++index) {
    const cv::Rect box = cv::boundingRect(outlines[index]);
    const bool hole = family[index][3] >= 0;
    if (!hole || box.width < 2 * kLowestBlank || box.height < kLowestBlank ||
        box.height > 2.5 * kTallestWriting || cv::contourArea(outlines[index]) < 0.85 * box.area())
      continue;
    const cv::Rect inside = imaging::padded(box, -6, print.size());
    // A frame around lines is no field itself.
    if (!isEmpty(lines, imaging::padded(box, -9, print.size()))) continue;
    lines(imaging::padded(box, 8, print.size())) = 0;
    // A cell may hold its own number or label, at the left.
    const cv::Rect used = isEmpty(text, inside) ? cv::Rect() : cv::boundingRect(text(inside));
    const int left = used.empty() ? box.x : inside.x + used.br().x + 4;
    if (box.br().x - left >= (used.empty() ? 0 : std::max(kShortestBlank, box.width * 3 / 5)))
      boxes.emplace_back(cv::Rect(left, box.y, box.br().x - left, box.height));
  }
  return boxes;
}

/// The room over each line that has no print on it.
std::vector<cv::Rect2f> roomOverLines(const cv::Mat1b& lines, const cv::Mat1b& text) {
  const std::vector<imaging::Piece> found = imaging::findComponents(lines, kShortestBlank).pieces;
  std::vector<cv::Rect2f> rooms;
  for (const auto& [box, middle] : found) {
    if (box.height > 16 || !isEmpty(text, cv::Rect2f(box.x + 6, middle - 20, box.width - 12, 15)))
      continue;
    float pitch = std::min(middle, kTallestWriting / 0.8F);
    for (const imaging::Piece& other : found) {
      const bool stacked = other.box.x < box.br().x && box.x < other.box.br().x;
      if (stacked && other.middle < middle - 4) pitch = std::min(pitch, middle - other.middle);
    }
    if (pitch >= kLowestBlank) rooms.emplace_back(box.x, middle - 0.8F * pitch, box.width, pitch);
  }
  return rooms;
}

Blank labelled(const cv::Rect2f& box, const std::vector<cv::Rect2f>& all,
               const reading::Page& print) {
  // The label begins after the field before it in the row.
  float start = 0;
  const auto inRow = [&](const cv::Rect2f& other) {
    const float middle = other.y + other.height / 2;
    return middle > box.y && middle < box.br().y && other.x + other.width / 2 < box.x;
  };
  for (const cv::Rect2f& other : all) start = inRow(other) ? std::max(start, other.br().x) : start;
  std::map<float, std::string> words;
  for (const reading::Place place : print.places()) {
    const reading::Word& word = print.at(place);
    if (inRow(word.box) && word.box.x >= start - 5) words[word.box.x] = word.written;
  }
  Blank blank{box};
  for (const auto& [x, word] : words) blank.label += lexicon::keyOf(word) + ' ';
  static const std::regex kNumber(R"((?:^| )(?:q|no)?(\d{1,3}) )");
  if (std::smatch match; std::regex_search(blank.label, match, kNumber))
    blank.number = std::stoi(match[1]);
  return blank;
}

/// Down each column, or along each row if the printed numbers run that way.
void putInOrder(std::vector<Blank>& blanks) {
  const auto inBands = [&](bool columns) {
    const auto start = [&](const Blank& blank) {
      return columns ? blank.box.x : blank.box.y + blank.box.height / 3;
    };
    const auto end = [&](const Blank& blank) {
      return columns ? blank.box.br().x : blank.box.br().y - blank.box.height / 3;
    };
    std::vector<Blank> sorted = blanks;
    std::ranges::sort(sorted, {}, start);
    for (auto first = sorted.begin(); first != sorted.end();) {
      auto next = first + 1;
      for (float reach = end(*first); next != sorted.end() && start(*next) < reach; ++next)
        reach = std::max(reach, end(*next));
      std::sort(first, next, [&](const Blank& one, const Blank& other) {
        return columns ? one.box.y < other.box.y : one.box.x < other.box.x;
      });
      first = next;
    }
    return sorted;
  };
  const auto runs = [](const std::vector<Blank>& order) {
    int count = 0;
    for (size_t i = 1; i < order.size(); ++i)
      count += order[i - 1].number > 0 && order[i].number == order[i - 1].number + 1 ? 1 : 0;
    return count;
  };
  blanks = std::ranges::max({inBands(true), inBands(false)}, {}, runs);
}

}  // namespace

FormPage findFields(const reading::Engine& engine, const cv::Mat1b& grey) {
  const reading::Survey survey = engine.survey(imaging::sheetIn(grey), {.candidates = 0});
  // The page that was read has lost its upright lines, which boxes need.
  FormPage page{
      imaging::flattened(imaging::warped(grey, survey.clean.toOriginal, survey.clean.grey.size())),
      {}};
  const cv::Mat1b print = page.blank < 215;
  cv::Mat1b lines = levelLines(print);
  cv::Mat1b ruling;
  cv::dilate(lines | opened(print, {1, 2 * static_cast<int>(kLowestBlank) - 12}), ruling,
             cv::Mat1b::ones(5, 5));
  const cv::Mat1b text = (page.blank < 170) & ~ruling;
  std::vector<cv::Rect2f> boxes = takeBoxes(print, text, lines);
  std::ranges::copy(roomOverLines(lines, text), std::back_inserter(boxes));

  static const std::regex kName(R"(\b(name|pupil|student)\b)");
  static const std::regex kOther(
      R"(\b(date|class|score|marks?|total|teacher|grade|week|year|group|signed|signature|comments?) $)");
  std::vector<Blank> blanks;
  for (const cv::Rect2f& box : boxes) {
    const Blank blank = labelled(box, boxes, {page.blank.size(), survey.lines});
    if (blank.number == 0 && page.fields.name.empty() && std::regex_search(blank.label, kName)) {
      page.fields.name = box;
    } else if (blank.number > 0 || !std::regex_search(blank.label, kOther)) {
      blanks.push_back(blank);
    }
  }
  // Among numbered lines, one with no number and of another shape is a rule or a flourish.
  std::vector<Blank> numbered = blanks;
  std::erase_if(numbered, [](const Blank& blank) { return blank.number == 0; });
  std::erase_if(blanks, [&](const Blank& blank) {
    return numbered.size() >= 3 && std::ranges::none_of(numbered, [&](const Blank& other) {
             return std::abs(other.box.width - blank.box.width) < 0.1F * blank.box.width &&
                    (std::abs(other.box.x - blank.box.x) < 20 || !blank.label.empty());
           });
  });
  putInOrder(blanks);
  std::ranges::transform(blanks, std::back_inserter(page.fields.answers), &Blank::box);
  return page;
}

}  // namespace penmark::classroom
