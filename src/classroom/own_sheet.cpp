#include "classroom/own_sheet.h"

#include <sstream>

#include <opencv2/calib3d.hpp>
#include <opencv2/imgproc.hpp>

#include "imaging/levels.h"
#include "imaging/qr_code.h"

namespace penmark::classroom {
namespace {

constexpr std::string_view kCodePrefix = "PM1 ";
constexpr float kMillimetre = 150 / 25.4F;
constexpr float kMarkSide = 5;
constexpr size_t kLongestInAColumn = 14;

cv::Rect2f millimetres(float x, float y, float width, float height) {
  return {x * kMillimetre, y * kMillimetre, width * kMillimetre, height * kMillimetre};
}

cv::Point2f centreOf(const cv::Rect2f& box) {
  return (box.tl() + box.br()) / 2;
}

/// The middles of the solid squares of about this side.
std::vector<cv::Point2f> solidSquares(const cv::Mat1b& grey, float side) {
  cv::Mat1b solid;
  cv::morphologyEx(imaging::darkness(grey, cvRound(3 * side)) > 110, solid, cv::MORPH_OPEN,
                   cv::Mat1b::ones(5, 5));
  std::vector<std::vector<cv::Point>> outlines;
  cv::findContours(solid, outlines, cv::RETR_LIST, cv::CHAIN_APPROX_SIMPLE);
  std::vector<cv::Point2f> middles;
  for (const auto& outline : outlines) {
    const cv::RotatedRect box = cv::minAreaRect(outline);
    const auto [shorter, longer] = std::minmax(box.size.width, box.size.height);
    if (shorter > 0.55F * side && longer < 1.6F * side &&
        cv::contourArea(outline) > 0.75 * box.size.area())
      middles.push_back(box.center + cv::Point2f(0.5F, 0.5F));
  }
  return middles;
}

std::vector<cv::Point2f> mapped(std::vector<cv::Point2f> points, const cv::Matx33d& transform) {
  cv::perspectiveTransform(points, points, transform);
  return points;
}

std::optional<imaging::QrCode> findCode(const cv::Mat1b& grey) {
  if (auto code = imaging::findQrCode(grey, kCodePrefix)) return code;
  // In a blurred photo the modules run together.
  cv::Mat1b sharp;
  cv::GaussianBlur(grey, sharp, {}, 2);
  cv::addWeighted(grey, 2.5, sharp, -1.5, 0, sharp);
  return imaging::findQrCode(sharp, kCodePrefix);
}

}  // namespace

std::string SheetCode::text() const {
  std::ostringstream text;
  // Capitals and digits make the smallest code.
  text << kCodePrefix << std::hex << std::uppercase << static_cast<int>(paper) << ' '
       << static_cast<int>(ruling) << ' ' << questions << ' ' << page << ' ' << list << ' '
       << pupil;
  return text.str();
}

std::optional<SheetCode> SheetCode::parse(const std::string& text) {
  if (!text.starts_with(kCodePrefix)) return {};
  std::istringstream numbers(text.substr(kCodePrefix.size()));
  SheetCode code;
  unsigned paper = 0;
  unsigned ruling = 0;
  numbers >> std::hex >> paper >> ruling >> code.questions >> code.page >> code.list >> code.pupil;
  if (!numbers || paper > 1 || ruling > 3 || code.questions < 1 ||
      code.questions > static_cast<int>(kMostQuestions))
    return {};
  code.paper = static_cast<Paper>(paper);
  code.ruling = static_cast<Ruling>(ruling);
  return code.page >= 0 && code.page < code.pages() ? std::optional(code) : std::nullopt;
}

SheetCode codeFor(const WordList& list, SheetStyle style) {
  const auto any = [&](const auto& test) { return std::ranges::any_of(list.questions, test); };
  const bool clues = any([](const Question& question) { return !question.clue.empty(); });
  const bool wide = list.questions.size() <= 10 || any([](const Question& question) {
                      return question.spellings[0].size() > kLongestInAColumn;
                    });
  return {style.paper,
          style.letterBoxes ? Ruling::kBoxes
          : clues           ? Ruling::kClues
          : wide            ? Ruling::kLongLines
                            : Ruling::kTwoColumns,
          static_cast<int>(list.questions.size()), 0, codeOf(list)};
}

SheetLayout::SheetLayout(const SheetCode& sheet) {
  const float width = sheet.paper == Paper::kA4 ? 210 : 215.9F;
  const float height = sheet.paper == Paper::kA4 ? 297 : 279.4F;
  size = cv::Size2f(width, height) * kMillimetre;
  const auto mark = [](float x, float y) { return millimetres(x, y, kMarkSide, kMarkSide); };
  cornerMarks = {mark(9, 9), mark(width - 14, 9), mark(width - 14, height - 14),
                 mark(9, height - 14)};
  code = millimetres(width - 44, 19, 24, 24);
  title = millimetres(20, 17, width - 70, 14);
  nameLabel = millimetres(20, 41, 17, 9);
  nameLine = millimetres(38, 49, width - 90, 0);
  footer = millimetres(20, height - 15, width - 40, 7);
  fields.name = millimetres(37, 34, width - 84, 20);

  constexpr float kTop = 58;
  const int count = std::min(sheet.questionsOnAPage(), sheet.questions - sheet.firstQuestion());
  const int columns = sheet.ruling == Ruling::kTwoColumns ? 2 : 1;
  const int inAColumn = (count + columns - 1) / columns;
  const float pitch = (height - kTop - 20) / 10;
  const float columnWidth = (width - 32) / static_cast<float>(columns);
  const float clueWidth = sheet.ruling == Ruling::kClues ? 72 : 0;
  for (int index = 0; index < count; ++index) {
    const auto [column, row] = std::div(index, inAColumn);
    const float left = 16 + static_cast<float>(column) * columnWidth;
    const float top = kTop + static_cast<float>(row) * pitch;
    const float line = top + 0.72F * pitch;
    const float start = left + 14 + clueWidth;
    const float length = left + columnWidth - 4 - start;
    rows.push_back({millimetres(left + 3, line - 7, 8, 8),
                    millimetres(left + 14, line - 11, std::max(0.F, clueWidth - 4), 16),
                    millimetres(start, line, length, 0)});
    if (sheet.ruling == Ruling::kBoxes) {
      constexpr float kBoxWidth = 10;
      constexpr float kBoxHeight = 12;
      const float foot = top + pitch - 2;
      rows.back() = {millimetres(left + 3, foot - 10, 8, 8),
                     millimetres(start, foot - kBoxHeight - 6.5F, length, 5),
                     millimetres(start, foot, kLetterBoxes * kBoxWidth, 0)};
      for (size_t box = 0; box < kLetterBoxes; ++box)
        rows.back().boxes.push_back(millimetres(start + static_cast<float>(box) * kBoxWidth,
                                                foot - kBoxHeight, kBoxWidth, kBoxHeight));
    }
    fields.answers.push_back(millimetres(start - 1.5F, top, length + 6, pitch));
  }
}

std::optional<OwnSheet> findOwnSheet(const cv::Mat1b& grey) {
  const std::optional<imaging::QrCode> found = findCode(grey);
  const std::optional<SheetCode> code = found ? SheetCode::parse(found->text) : std::nullopt;
  if (!code) return {};
  const SheetLayout layout(*code);
  const cv::Rect2f& box = layout.code;
  std::vector<cv::Point2f> printed{box.tl(), {box.br().x, box.y}, box.br(), {box.x, box.br().y}};
  std::vector<cv::Point2f> seen(found->corners.begin(), found->corners.end());
  const auto scale = static_cast<float>(cv::arcLength(seen, true) / cv::arcLength(printed, true));
  std::vector<cv::Point2f> squares = solidSquares(grey, kMarkSide * kMillimetre * scale);
  std::erase_if(squares,
                [&](cv::Point2f square) { return cv::pointPolygonTest(seen, square, false) >= 0; });

  // From the code outwards, each mark found tells better where the next one is.
  for (const int corner : {1, 0, 2, 3}) {
    const cv::Point2f mark = centreOf(layout.cornerMarks.at(corner));
    const cv::Mat1d affine = cv::estimateAffine2D(printed, seen, {}, cv::RANSAC, 1e4);
    if (affine.empty() || squares.empty()) break;
    const cv::Point2f guess = cv::Point2d(cv::Matx23d(affine) * cv::Vec3d(mark.x, mark.y, 1));
    const auto nearest = std::ranges::min_element(
        squares, {}, [&](cv::Point2f square) { return cv::norm(square - guess); });
    if (cv::norm(*nearest - guess) > 0.25 * scale * cv::norm(mark - centreOf(box))) continue;
    printed.push_back(mark);
    seen.push_back(*nearest);
    squares.erase(nearest);
  }
  const cv::Mat toScan = printed.size() >= 7 ? cv::findHomography(printed, seen) : cv::Mat();
  // A blot taken for a mark would pull the others out of place.
  if (toScan.empty() ||
      cv::norm(mapped(printed, toScan), seen, cv::NORM_INF) > 2 * kMillimetre * scale)
    return {};
  return OwnSheet{*code, toScan};
}

}  // namespace penmark::classroom
