#include "formats/export.h"

#include "formats/table.h"

namespace penmark::formats {
namespace {

class TextExporter : public Exporter {
 public:
  TextExporter(QIODevice& out, bool oneLineEach) : out_(out), oneLineEach_(oneLineEach) {}

  void add(const PageResult& result) override {
    const QByteArray text = QByteArray::fromStdString(result.page.text());
    if (oneLineEach_) {
      out_.write(text.trimmed() + '\n');
    } else if (!text.isEmpty()) {
      out_.write(std::exchange(separator_, "\n") + text);
    }
  }

 private:
  QIODevice& out_;
  bool oneLineEach_;
  QByteArray separator_;
};

class CsvExporter : public Exporter {
 public:
  explicit CsvExporter(QIODevice& out) : out_(out) {
    // Without the byte order mark, Excel does not take the file for UTF-8.
    out_.write(
        "\xEF\xBB\xBF"
        "file,page,line,word,text,written,confidence,kind,in_dictionary,candidate,score,x,y,width,"
        "height,error\r\n");
  }

  void add(const PageResult& result) override {
    const auto text = [](const std::string& value) {
      return csvCell(QString::fromStdString(value));
    };
    const auto share = [](float value) { return QByteArray::number(value, 'f', 3); };
    const auto length = [](float value) { return QByteArray::number(tidyLength(value)); };
    const QByteArray start = csvCell(result.file) + ',' + QByteArray::number(result.number) + ',';
    if (!result.error.isEmpty())
      out_.write(start + QByteArray(13, ',') + csvCell(result.error) + "\r\n");
    for (const reading::Place place : result.page.places()) {
      const reading::Word& word = result.page.at(place);
      const bool offered = !word.candidates.empty();
      const QByteArrayList cells{QByteArray::number(qulonglong{place.line + 1}),
                                 QByteArray::number(qulonglong{place.word + 1}),
                                 text(word.text()),
                                 text(word.written),
                                 share(word.confidence),
                                 nameOf(word.kind),
                                 word.inDictionary ? "yes" : "no",
                                 offered ? text(word.candidates[0].word) : "",
                                 offered ? share(word.candidates[0].score) : "",
                                 length(word.box.x),
                                 length(word.box.y),
                                 length(word.box.width),
                                 length(word.box.height),
                                 "\r\n"};
      out_.write(start + cells.join(','));
    }
  }

 private:
  QIODevice& out_;
};

}  // namespace

std::unique_ptr<Exporter> textExporter(QIODevice& out) {
  return std::make_unique<TextExporter>(out, false);
}
std::unique_ptr<Exporter> oneLineExporter(QIODevice& out) {
  return std::make_unique<TextExporter>(out, true);
}
std::unique_ptr<Exporter> csvExporter(QIODevice& out) {
  return std::make_unique<CsvExporter>(out);
}

double tidyLength(float length) {
  return QByteArray::number(length, 'g', 6).toDouble();
}

}  // namespace penmark::formats
