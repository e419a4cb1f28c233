#pragma once

#include <array>
#include <memory>

#include <QIODevice>

#include "formats/page_result.h"

namespace penmark::formats {

/// Writes pages one after another, keeping none of them in memory.
class Exporter {
 public:
  virtual ~Exporter() = default;
  /// Formats that cannot report a page's failure leave the page out.
  virtual void add(const PageResult& result) = 0;
  virtual void finish() {}
};

std::unique_ptr<Exporter> textExporter(QIODevice& out);
/// One line for each input, even an empty or a failed one, so that lines and inputs pair off.
std::unique_ptr<Exporter> oneLineExporter(QIODevice& out);
std::unique_ptr<Exporter> jsonExporter(QIODevice& out);
std::unique_ptr<Exporter> csvExporter(QIODevice& out);
std::unique_ptr<Exporter> altoExporter(QIODevice& out);
/// Needs a QGuiApplication.
std::unique_ptr<Exporter> pdfExporter(QIODevice& out);

struct ExportFormat {
  const char* name;
  const char* extension;
  const char* description;
  std::unique_ptr<Exporter> (*open)(QIODevice&);
  bool needsPictures = false;
};

inline constexpr std::array<ExportFormat, 5> kExportFormats{
    {{"text", "txt", "Plain text", textExporter},
     {"json", "json", "JSON, a page on each line", jsonExporter},
     {"csv", "csv", "Spreadsheet, a word in each row", csvExporter},
     {"alto", "xml", "ALTO 4", altoExporter},
     {"pdf", "pdf", "Searchable PDF", pdfExporter, true}}};

/// The format with this name or extension, in any case, or null.
template <typename Format, size_t kCount>
const Format* findFormat(const std::array<Format, kCount>& formats,
                         const QString& nameOrExtension) {
  const auto* found =
      std::ranges::find_if(formats, [wanted = nameOrExtension.toLower()](const Format& format) {
        return wanted == format.name || wanted == format.extension;
      });
  return found != formats.end() ? found : nullptr;
}

inline const char* nameOf(reading::Kind kind) {
  return kind == reading::Kind::kPrinted ? "printed" : "handwritten";
}

/// Rounded to the digits that are worth printing: whole pixels stay whole, and ink keeps its units.
double tidyLength(float length);

}  // namespace penmark::formats
