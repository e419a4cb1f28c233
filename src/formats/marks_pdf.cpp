#include "formats/images.h"
#include "formats/marks_export.h"
#include "formats/printing.h"

namespace penmark::formats {
namespace {

using classroom::Verdict;

constexpr QRgb kTickColour = 0x16794A;
constexpr QRgb kCrossColour = 0xC8362A;
constexpr QRgb kPendingColour = 0xA86500;
constexpr double kPageMargin = 70;
constexpr double kHeadingHeight = 90;
constexpr double kFootingHeight = 150;

QString firstSpelling(const classroom::Question& question) {
  return QString::fromStdString(question.answer).section('|', 0, 0).trimmed();
}

/// To the right of `at`, which is level with the middle of the answer.
void drawVerdict(Printout& printout, QPointF at, Verdict verdict, const QString& spelling) {
  QPainter& painter = printout.painter();
  const QColor colour = verdict == Verdict::kRight                                 ? kTickColour
                        : verdict == Verdict::kWrong || verdict == Verdict::kBlank ? kCrossColour
                                                                                   : kPendingColour;
  painter.setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
  if (verdict == Verdict::kRight)
    return painter.drawPolyline(QPolygonF{{{0, 1}, {9, 11}, {28, -14}}}.translated(at));
  const bool missed = colour == kCrossColour;
  if (missed)
    painter.drawLines({QLineF(0, -9, 18, 9).translated(at), QLineF(0, 9, 18, -9).translated(at)});
  const double left = at.x() + (missed ? 30 : 0);
  printout.write({left, at.y() - 26, printout.size().width() - left - 20, 52},
                 missed                        ? spelling
                 : verdict == Verdict::kReview ? "to check"
                                               : "excused",
                 {missed ? 28 : 20, colour, missed});
}

void drawMarkedPage(Printout& printout, const Marks& marks, const classroom::Result& result,
                    const classroom::Sheet& sheet) {
  const QRectF room = QRectF({}, printout.size())
                          .adjusted(kPageMargin, kPageMargin + kHeadingHeight, -kPageMargin,
                                    -kPageMargin - kFootingHeight);
  const double scale = std::min(room.width() / sheet.size.width, room.height() / sheet.size.height);
  QRectF place(0, 0, sheet.size.width * scale, sheet.size.height * scale);
  place.moveCenter(room.center());
  printout.painter().drawImage(place, marks.pictureOf(sheet));
  printout.painter().setPen(QPen(Qt::lightGray, 1));
  printout.painter().setBrush(Qt::NoBrush);
  printout.painter().drawRect(place);
  for (int index = 0; index < std::ssize(result.cells); ++index) {
    if (result.cells[index].sheet != &sheet) continue;
    const classroom::Answer& answer = sheet.answers.at(index);
    if (!answer.found) continue;
    const cv::Rect2f& area = answer.area;
    const bool empty = answer.writing.box.empty() && answer.judged.verdict == Verdict::kBlank &&
                       area.width > 4 * area.height;
    drawVerdict(
        printout,
        place.topLeft() +
            QPointF(empty ? area.x + 10 : area.br().x + 18, area.y + area.height / 2) * scale,
        result.cells[index].verdict,
        firstSpelling(*marks.test.scheme.question(result.list, index)));
  }
}

void drawSummary(Printout& printout, const Marks& marks, const classroom::Result& result) {
  const QRectF page =
      QRectF({}, printout.size()).adjusted(kPageMargin, kPageMargin, -kPageMargin, -kPageMargin);
  const double split = 0.62 * page.width();
  printout.write({page.x(), page.y(), split, 50}, QString::fromStdString(result.name()),
                 {38, 0x24263A, true});
  printout.write({page.x(), page.y() + 50, split, 30},
                 QString::fromStdString(marks.test.title + "   " + marks.test.date).trimmed(),
                 {20, 0x666A80});
  printout.write({page.x() + split, page.y(), page.width() - split, 70}, summaryOf(result),
                 {48, 0x5347D9, true, Qt::AlignRight | Qt::AlignVCenter});
  QStringList missed;
  for (int index = 0; index < std::ssize(result.cells); ++index) {
    const Verdict verdict = result.cells[index].verdict;
    if (verdict == Verdict::kWrong || verdict == Verdict::kBlank)
      missed += firstSpelling(*marks.test.scheme.question(result.list, index));
  }
  if (missed.empty()) return;
  printout.write(page.adjusted(0, page.height() - kFootingHeight + 16, 0, 0),
                 "Words to learn:  " + missed.join(",  "),
                 {28, 0x24263A, false, Qt::AlignLeft | Qt::AlignTop});
}

}  // namespace

void writeMarksPdf(QIODevice& out, const Marks& marks) {
  Printout printout(out, localPaper(), QString::fromStdString(marks.test.title));
  for (const classroom::Result& result : marks.results) {
    if (result.cells.empty()) continue;
    // Printed on both sides, one pupil's marks would otherwise go home on the back of another's.
    if (printout.pages() % 2 == 1) printout.newPage();
    std::vector<const classroom::Sheet*> scanned = result.sheets;
    std::erase_if(scanned, [](const classroom::Sheet* sheet) { return sheet->file.empty(); });
    for (size_t page = 0; page < std::max<size_t>(scanned.size(), 1); ++page) {
      printout.newPage();
      if (page < scanned.size()) drawMarkedPage(printout, marks, result, *scanned[page]);
      drawSummary(printout, marks, result);
    }
  }
  if (printout.pages() == 0) throw FileError("No pupil has marks yet.");
}

}  // namespace penmark::formats
