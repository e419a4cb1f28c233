#pragma once

#include <QIODevice>
#include <QImage>

#include "classroom/attention.h"
#include "classroom/own_sheet.h"

/// A test's marks as files. docs/files.md gives the forms. Each function throws FileError.
namespace penmark::formats {

struct Marks {
  const classroom::Test& test;
  const classroom::Roster& roster;
  /// The pupils to write, from resultsOf.
  std::vector<classroom::Result> results;
  /// A sheet's upright page.
  std::function<QImage(const classroom::Sheet&)> pictureOf = {};
};

void writeMarksText(QIODevice& out, const Marks& marks);
void writeMarksCsv(QIODevice& out, const Marks& marks);
void writeMarksXlsx(QIODevice& out, const Marks& marks);
/// The pages with ticks, crosses and right spellings, to hand back.
void writeMarksPdf(QIODevice& out, const Marks& marks);

struct MarksFormat {
  const char* name;
  const char* extension;
  const char* description;
  void (*write)(QIODevice&, const Marks&);
};

inline constexpr std::array<MarksFormat, 4> kMarksFormats{
    {{"xlsx", "xlsx", "Excel workbook", writeMarksXlsx},
     {"csv", "csv", "CSV table", writeMarksCsv},
     {"pdf", "pdf", "Corrected sheets", writeMarksPdf},
     {"text", "txt", "Plain text", writeMarksText}}};

/// "12 / 15", with how many are pending; or "absent" or "excused".
QString summaryOf(const classroom::Result& result);

/// "freind ×3, frend".
QString misspellingsOf(const classroom::ProblemWord& word, size_t most = SIZE_MAX);

}  // namespace penmark::formats
