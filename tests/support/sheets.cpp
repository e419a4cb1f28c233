#include "tests/support/sheets.h"

#include <opencv2/imgproc.hpp>

#include "formats/document.h"
#include "formats/files.h"
#include "formats/sheet_pdf.h"

namespace penmark::samples {
namespace {

constexpr float kPupilLetter = 20;
const cv::Size kA4Page(1240, 1754);

void writeAt(cv::Mat1b& page, const std::string& text, cv::Point2f origin) {
  drawInk(page, penText(text, origin, kPupilLetter));
}

}  // namespace

Answers rightAnswers() {
  return {"friend", "horse", "water", "because", "garden", "number"};
}

cv::Mat1b linedPaper(const std::string& name, const Answers& left, const Answers& right) {
  constexpr int kPitch = 52;
  cv::Mat1b page = paper(kA4Page);
  for (int y = 3 * kPitch; y < page.rows; y += kPitch) cv::line(page, {0, y}, {page.cols, y}, 200);
  writeAt(page, name, {200, 3 * kPitch - 2});
  for (const auto& [column, x] : {std::pair{&left, 160.F}, {&right, 700.F}}) {
    for (float y = 4 * kPitch - 2; const std::string& line : *column)
      writeAt(page, line, {x, y += 2 * kPitch});
  }
  return page;
}

Answers numbered(Answers answers) {
  for (int number = 0; std::string & answer : answers)
    answer.insert(0, std::to_string(++number) + ". ");
  return answers;
}

cv::Mat1b worksheet(const std::string& name, const Answers& answers) {
  cv::Mat1b page = paper(kA4Page);
  drawPrint(page, "Our weekly spelling check", {130, 140}, 44);
  drawPrint(page, "Name:", {130, 250});
  cv::line(page, {230, 254}, {760, 254}, 0, 2);
  writeAt(page, name, {260, 248});
  const QStringList prompts{"Someone you like",  "You can ride it",   "You drink it",
                            "It gives a reason", "Flowers grow here", "Seven is one"};
  for (int index = 0; index < prompts.size(); ++index) {
    const int y = 420 + 170 * index;
    drawPrint(page, QString::number(index + 1) + ".  " + prompts[index], {130, y});
    cv::line(page, {520, y + 4}, {1080, y + 4}, 0, 2);
    if (index < std::ssize(answers)) writeAt(page, answers[index], cv::Point(560, y - 2));
  }
  drawPrint(page, "Check your work before you hand it in.", {130, 1600});
  return page;
}

std::vector<cv::Mat1b> printedSheets(const classroom::Key& key, const classroom::Roster& roster,
                                     classroom::SheetStyle style) {
  const Scratch scratch;
  formats::writeFile(scratch.path("sheets.pdf"), [&](QIODevice& out) {
    formats::writeSheets(out, "Spelling test", key, roster, style);
    return true;
  });
  const auto document = formats::Document::open(scratch.path("sheets.pdf"));
  std::vector<cv::Mat1b> pages(document->pageCount());
  for (int index = 0; cv::Mat1b & page : pages)
    page = formats::toGrey(std::get<QImage>(document->page(index++)));
  return pages;
}

cv::Mat1b ownSheet(const classroom::Key& key, const std::string& name, const Answers& answers,
                   classroom::SheetStyle style) {
  cv::Mat1b page = printedSheets(key, {}, style)[0];
  const classroom::SheetLayout layout(classroom::codeFor(key[0], style));
  writeAt(page, name, layout.nameLine.tl() + cv::Point2f(30, -4));
  for (size_t index = 0; index < answers.size(); ++index) {
    const classroom::SheetLayout::Row& row = layout.rows.at(index);
    if (row.boxes.empty()) writeAt(page, answers[index], row.line.tl() + cv::Point2f(30, -4));
    for (size_t box = 0; box < std::min(row.boxes.size(), answers[index].size()); ++box)
      writeAt(page, {answers[index][box]}, row.boxes[box].tl() + cv::Point2f(18, 48));
  }
  return page;
}

}  // namespace penmark::samples
