#include "reading/page.h"

namespace penmark::reading {
namespace {

cv::Rect2f turnedClockwise(cv::Rect2f box, cv::Size2f frame, int quarterTurns) {
  for (; quarterTurns > 0; --quarterTurns) {
    box = {frame.height - box.br().y, box.x, box.height, box.width};
    frame = {frame.height, frame.width};
  }
  return box;
}

}  // namespace

std::string Line::text() const {
  std::string text;
  for (const Word& word : words)
    text += (text.empty() || word.text().empty() ? "" : " ") + word.text();
  return text;
}

std::string Page::text() const {
  std::string text;
  for (const Line& line : lines) text += line.text() + '\n';
  return text;
}

std::vector<Place> Page::places() const {
  std::vector<Place> all;
  for (size_t line = 0; line < lines.size(); ++line) {
    for (size_t word = 0; word < lines[line].words.size(); ++word) all.push_back({line, word});
  }
  return all;
}

cv::Rect2f Page::upright(const cv::Rect2f& box) const {
  return turnedClockwise(box, size, quarterTurns);
}

cv::Rect2f Page::original(const cv::Rect2f& uprightBox) const {
  return turnedClockwise(uprightBox, uprightSize(), (4 - quarterTurns) % 4);
}

}  // namespace penmark::reading
