#include "tests/support/pen_letters.h"

#include <cmath>
#include <map>
#include <sstream>
#include <string>

namespace penmark::samples {
namespace {

/// Each stroke is points "x y", where a small letter is 10 high and y points up. "+" starts a dot
/// or a crossing, and "|" any other stroke. A point given twice is a corner.
const std::map<char, std::string>& shapes() {
  static const std::map<char, std::string> kShapes{
      {'a', "7 8 4 10 0 7 0 2 3 0 7 4 7 10 7 10 7 2 9 0"},
      {'b', "0 19 0 0 0 0 0 6 4 10 8 7 7 2 4 0 0 1"},
      {'c', "7 8 4 10 0 7 0 2 4 0 7 2"},
      {'d', "7 8 4 10 0 7 0 2 3 0 7 4 | 7 19 7 2 8 0"},
      {'e', "0 5 7 6 7 6 6 9 3 10 0 6 1 1 4 0 7 2"},
      {'f', "8 17 5 19 3 16 3 0 + 0 10 7 10"},
      {'g', "7 8 4 10 0 7 0 2 3 0 7 4 7 10 7 10 7 -5 4 -9 0 -6"},
      {'h', "0 19 0 0 0 0 1 7 4 10 7 8 7 0"},
      {'i', "1 10 1 0 + 1 15"},
      {'j', "4 10 4 -6 2 -9 -1 -7 + 4 15"},
      {'k', "0 19 0 0 | 7 11 0 5 0 5 7 0"},
      {'l', "1 19 1 2 2 0"},
      {'m', "0 10 0 0 0 0 1 8 4 10 6 8 6 0 6 0 7 8 10 10 12 8 12 0"},
      {'n', "0 10 0 0 0 0 1 7 4 10 7 8 7 0"},
      {'o', "4 10 0 7 0 2 4 0 8 3 8 7 4 10"},
      {'p', "0 10 0 -9 | 0 7 4 10 8 7 7 2 4 0 0 1"},
      {'q', "7 8 4 10 0 7 0 2 3 0 7 4 7 10 7 10 7 -9 7 -9 10 -6"},
      {'r', "0 10 0 0 0 0 1 7 4 10 7 9"},
      {'s', "7 9 3 10 0 8 2 5 6 4 7 1 3 0 0 1"},
      {'t', "3 17 3 2 5 0 7 1 + 0 10 7 10"},
      {'u', "0 10 0 2 3 0 7 4 7 10 7 10 7 2 8 0"},
      {'v', "0 10 4 0 4 0 8 10"},
      {'w', "0 10 3 0 3 0 6 8 6 8 9 0 9 0 12 10"},
      {'x', "0 10 8 0 | 8 10 0 0"},
      {'y', "0 10 0 2 3 0 7 4 7 10 7 10 7 -5 4 -9 0 -6"},
      {'z', "0 10 7 10 7 10 0 0 0 0 8 0"},
      {'0', "4 17 0 13 0 4 4 0 9 4 9 13 4 17"},
      {'1', "0 13 4 17 4 17 4 0 | 0 0 8 0"},
      {'2', "0 13 4 17 9 14 7 8 0 0 0 0 10 0"},
      {'3', "0 15 4 17 9 14 3 9 3 9 9 6 8 1 3 0 0 2"},
      {'4', "3 17 0 7 0 7 10 7 | 8 17 8 0"},
      {'5', "1 17 0 9 0 9 5 11 9 7 8 1 3 0 0 2 | 1 17 9 17"},
      {'6', "7 17 2 13 0 5 2 0 8 1 9 7 4 9 0 5"},
      {'7', "0 17 10 17 10 17 3 0"},
      {'8', "8 15 4 17 0 14 4 9 9 4 5 0 0 3 4 9 8 15"},
      {'9', "9 14 4 17 0 13 3 9 8 11 9 16 9 16 8 0"},
      {'.', "1 0"},
      {'-', "0 6 6 6"},
      {'\'', "2 19 1 14"}};
  return kShapes;
}

/// Cuts corners twice, which leaves a smooth curve with the same ends.
ink::Stroke rounded(ink::Stroke stroke) {
  for (int round = 0; round < 2 && stroke.size() > 1; ++round) {
    ink::Stroke finer{stroke.front()};
    for (size_t i = 1; i < stroke.size(); ++i) {
      for (const float share : {0.25F, 0.75F}) {
        finer.push_back({std::lerp(stroke[i - 1].x, stroke[i].x, share),
                         std::lerp(stroke[i - 1].y, stroke[i].y, share)});
      }
    }
    finer.push_back(stroke.back());
    stroke = finer;
  }
  return stroke;
}

}  // namespace

ink::Ink penText(std::string_view text, cv::Point2f origin, float smallHeight, bool dotsLast) {
  ink::Ink strokes;
  ink::Ink late;
  float left = 0;
  for (const char letter : text) {
    if (letter == ' ') {
      left += 12;
      continue;
    }
    std::istringstream shape(shapes().at(letter));
    float right = left;
    for (char mark = '|'; shape; shape >> mark) {
      ink::Stroke stroke;
      for (ink::Point point;
           shape >> std::ws, shape.peek() != '+' && shape >> point.x >> point.y;) {
        right = std::max(right, left + point.x);
        stroke.push_back({left + point.x + 0.08F * point.y, -point.y + 0.4F * std::sin(left)});
      }
      shape.clear();
      (dotsLast && mark == '+' ? late : strokes).push_back(rounded(stroke));
    }
    left = right + 3.2F;
  }
  strokes.insert(strokes.end(), late.begin(), late.end());
  ink::transform(strokes, {smallHeight / 10, smallHeight / 10}, origin);
  return strokes;
}

}  // namespace penmark::samples
