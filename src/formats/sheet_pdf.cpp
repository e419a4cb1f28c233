#include "formats/sheet_pdf.h"

#include <QPainterPath>

#include "formats/files.h"
#include "formats/images.h"
#include "formats/printing.h"
#include "imaging/qr_code.h"
#include "lexicon/ascii.h"

namespace penmark::formats {
namespace {

constexpr QRgb kPrintInk = 0x24263A;
constexpr QRgb kPrintAccent = 0x5347D9;
constexpr QRgb kPrintQuiet = 0x666A80;
/// Paler than pencil, so that it hides none.
constexpr QRgb kPrintLine = 0xA9ADC2;

void drawCode(QPainter& painter, const QRectF& box, const std::string& text) {
  const cv::Mat1b modules = imaging::drawQrCode(text);
  const double side = box.width() / modules.cols;
  // One path, so that no hairlines show between modules.
  QPainterPath path;
  for (int row = 0; row < modules.rows; ++row) {
    for (int column = 0; column < modules.cols; ++column) {
      if (modules(row, column) == 0)
        path.addRect(box.x() + column * side, box.y() + row * side, side, side);
    }
  }
  painter.fillPath(path, Qt::black);
}

void drawAnswerLine(QPainter& painter, const cv::Rect2f& line) {
  painter.setPen(QPen(QColor(kPrintLine), 1.4, Qt::SolidLine, Qt::RoundCap));
  painter.drawLine(QLineF(line.x, line.y, line.br().x, line.y));
}

/// One clue may give away another question's word.
QString withoutAnswers(std::string text, const classroom::WordList& list,
                       const classroom::Question* own) {
  for (const classroom::Question& question : list.questions) {
    if (&question == own || std::ranges::any_of(question.spellings[0], lexicon::isLetter))
      text = classroom::withoutAnswer(std::move(text), question);
  }
  return QString::fromStdString(text);
}

void drawSheetPage(Printout& printout, const classroom::SheetCode& code, const QString& title,
                   const classroom::WordList& list, const QString& name) {
  const classroom::SheetLayout layout(code);
  printout.newPage();
  QPainter& painter = printout.painter();
  for (const cv::Rect2f& mark : layout.cornerMarks) painter.fillRect(toQt(mark), Qt::black);
  drawCode(painter, toQt(layout.code), code.text());
  printout.write(toQt(layout.title), title, {46, kPrintAccent, true});
  printout.write(toQt(layout.nameLabel), "Name", {26, kPrintQuiet});
  drawAnswerLine(painter, layout.nameLine);
  printout.write(toQt(layout.nameLine).adjusted(8, -62, 0, -4), name,
                 {38, kPrintInk, false, Qt::AlignLeft | Qt::AlignBottom});

  for (int number = code.firstQuestion(); const auto& row : layout.rows) {
    const classroom::Question& question = list.questions[number++];
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0xE6E3FB));
    painter.drawEllipse(toQt(row.number));
    printout.write(toQt(row.number), QString::number(number),
                   {24, kPrintAccent, true, Qt::AlignCenter});
    if (!row.clue.empty())
      printout.write(toQt(row.clue), withoutAnswers(question.clue, list, &question),
                     {24, kPrintInk});
    drawAnswerLine(painter, row.line);
    painter.setBrush(Qt::NoBrush);
    for (const cv::Rect2f& box : row.boxes) painter.drawRect(toQt(box));
  }
  QStringList footer{"To change an answer, cross it out and write it again."};
  if (!list.group.empty()) footer += QString::fromStdString(list.group);
  if (code.pages() > 1) footer += QString("Page %1 of %2").arg(code.page + 1).arg(code.pages());
  printout.write(toQt(layout.footer), footer.join("   ·   "),
                 {18, kPrintQuiet, false, Qt::AlignCenter});
}

}  // namespace

void writeSheets(QIODevice& out, const QString& title, const classroom::Key& key,
                 const classroom::Roster& roster, classroom::SheetStyle style) {
  for (const classroom::WordList& list : style.letterBoxes ? key : classroom::Key()) {
    for (const classroom::Question& question : list.questions) {
      if (std::ranges::max(question.spellings, {}, &std::string::size).size() >
          classroom::kLetterBoxes)
        throw FileError(QString("“%1” does not fit in %2 letter boxes. Print lines instead.")
                            .arg(question.answer.c_str())
                            .arg(classroom::kLetterBoxes));
    }
  }
  Printout printout(out, style.paper, title);
  const auto draw = [&](const classroom::WordList& list, const std::string& name) {
    classroom::SheetCode code = classroom::codeFor(list, style);
    code.pupil = name.empty() ? 0 : classroom::codeOf(name);
    for (; code.page < code.pages(); ++code.page)
      drawSheetPage(printout, code, title, list, QString::fromStdString(name));
  };
  for (const classroom::Pupil& pupil : roster)
    draw(key[classroom::listFor(key, pupil.group)], pupil.name);
  for (const classroom::WordList& list : roster.empty() ? key : classroom::Key()) draw(list, {});
}

}  // namespace penmark::formats
