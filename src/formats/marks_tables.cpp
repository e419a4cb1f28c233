#include <QTemporaryDir>

#include <xlsxwriter.h>

#include "formats/files.h"
#include "formats/marks_export.h"
#include "formats/table.h"

namespace penmark::formats {
namespace {

using classroom::Result;
using classroom::Verdict;

/// Each cell is an int, a QString or nothing. The first row is the header.
using Table = std::vector<QVariantList>;

QString qt(const std::string& text) {
  return QString::fromStdString(text);
}

QString wordFor(Verdict verdict) {
  return verdict == Verdict::kReview ? "pending" : classroom::nameOf(verdict);
}

Table pupilsByWords(const Marks& marks) {
  const classroom::Key& key = marks.test.scheme.key;
  Table table{{"Pupil", "Group", "Status", "Mark", "Out of", "Pending"}};
  std::vector<qsizetype> firstColumns;
  for (const classroom::WordList& list : key) {
    firstColumns.push_back(table[0].size());
    for (int number = 0; const classroom::Question& question : list.questions)
      table[0] += (list.group.empty() ? "" : qt(list.group) + ' ') + QString::number(++number) +
                  ". " + qt(question.answer);
  }
  for (const Result& result : marks.results) {
    QVariantList row{qt(result.name()), result.pupil != nullptr ? qt(result.pupil->group) : "",
                     classroom::nameOf(result.standing)};
    const int pending = result.count(Verdict::kReview);
    if (!result.cells.empty())
      row += {pending > 0 ? QVariant("pending") : result.count(Verdict::kRight), result.outOf(),
              pending};
    row.resize(table[0].size());
    for (qsizetype column = firstColumns[result.list]; const Result::Cell& cell : result.cells) {
      const bool scored = cell.verdict != Verdict::kReview && cell.verdict != Verdict::kExcused;
      row[column++] =
          scored ? QVariant(cell.verdict == Verdict::kRight ? 1 : 0) : wordFor(cell.verdict);
    }
    table.push_back(std::move(row));
  }
  return table;
}

Table everyAnswer(const Marks& marks) {
  Table table{{"Pupil", "Number", "Expected", "Written", "Verdict", "Meant"}};
  for (const Result& result : marks.results) {
    for (int index = 0; index < std::ssize(result.cells); ++index) {
      const classroom::Sheet* sheet = result.cells[index].sheet;
      table.push_back(
          {qt(result.name()), index + 1, qt(marks.test.scheme.question(result.list, index)->answer),
           qt(result.cells[index].written), wordFor(result.cells[index].verdict),
           sheet != nullptr ? qt(sheet->answers.at(index).decided.meant.value_or("")) : ""});
    }
  }
  return table;
}

Table missedWords(const Marks& marks) {
  Table table{{"Word", "Missed", "Out of", "Misspellings"}};
  for (const classroom::ProblemWord& word : classroom::problemWords(marks.test, marks.results))
    table.push_back({qt(word.question->answer), word.missed, word.sat, misspellingsOf(word)});
  return table;
}

void addWorksheet(lxw_workbook* workbook, const char* name, const Table& table) {
  lxw_worksheet* sheet = workbook_add_worksheet(workbook, name);
  lxw_format* bold = workbook_add_format(workbook);
  format_set_bold(bold);
  worksheet_freeze_panes(sheet, 1, 1);
  const auto columns = static_cast<lxw_col_t>(table[0].size());
  for (lxw_col_t column = 0; column < columns; ++column) {
    qsizetype widest = 7;
    for (lxw_row_t row = 0; row < table.size(); ++row) {
      const QVariant& cell = table[row][column];
      widest = std::max(widest, cell.toString().size());
      if (cell.typeId() == QMetaType::Int) {
        worksheet_write_number(sheet, row, column, cell.toInt(), nullptr);
      } else {
        worksheet_write_string(sheet, row, column, cell.toString().toUtf8(),
                               row == 0 ? bold : nullptr);
      }
    }
    worksheet_set_column(sheet, column, column,
                         static_cast<double>(std::min<qsizetype>(widest + 2, 60)), nullptr);
  }
}

}  // namespace

QString summaryOf(const Result& result) {
  if (result.cells.empty()) return classroom::nameOf(result.standing);
  const int pending = result.count(Verdict::kReview);
  return QString("%1 / %2").arg(result.count(Verdict::kRight)).arg(result.outOf()) +
         (pending > 0 ? QString(", %1 pending").arg(pending) : "");
}

QString misspellingsOf(const classroom::ProblemWord& word, size_t most) {
  QStringList parts;
  for (const auto& [text, count] :
       std::span(word.misspellings).first(std::min(most, word.misspellings.size())))
    parts += qt(text) + (count > 1 ? QString(" ×%1").arg(count) : "");
  return parts.join(", ");
}

void writeMarksText(QIODevice& out, const Marks& marks) {
  for (const Result& result : marks.results) {
    QString text = qt(result.name()) + ": " + summaryOf(result) + '\n';
    for (int index = 0; index < std::ssize(result.cells); ++index) {
      const auto& [sheet, verdict, written] = result.cells[index];
      if (verdict == Verdict::kRight) continue;
      text += QString("%1. ").arg(index + 1, 4) +
              qt(marks.test.scheme.question(result.list, index)->answer) + ": " + wordFor(verdict) +
              (written.empty() ? "" : " (" + qt(written) + ")") + '\n';
    }
    out.write(text.toUtf8());
  }
}

void writeMarksCsv(QIODevice& out, const Marks& marks) {
  // Without the byte order mark, Excel garbles names that are not ASCII.
  out.write("\xEF\xBB\xBF");
  for (const QVariantList& row : pupilsByWords(marks)) {
    QByteArrayList cells;
    for (const QVariant& cell : row)
      cells += cell.typeId() == QMetaType::QString ? csvCell(cell.toString()) : cell.toByteArray();
    out.write(cells.join(',') + "\r\n");
  }
}

void writeMarksXlsx(QIODevice& out, const Marks& marks) {
  // The library writes only to a named file. This folder is the owner's alone.
  const QTemporaryDir folder;
  if (!folder.isValid())
    throw FileError("There is no room for a temporary file: " + folder.errorString());
  const QString path = folder.filePath("marks.xlsx");
  lxw_workbook* workbook = workbook_new(QFile::encodeName(path));
  addWorksheet(workbook, "Marks", pupilsByWords(marks));
  addWorksheet(workbook, "Answers", everyAnswer(marks));
  addWorksheet(workbook, "Missed words", missedWords(marks));
  if (const lxw_error error = workbook_close(workbook); error != LXW_NO_ERROR)
    throw FileError(QString("The workbook cannot be written: %1").arg(lxw_strerror(error)));
  out.write(readFile(path, 1024));
}

}  // namespace penmark::formats
