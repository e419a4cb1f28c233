#include <QXmlStreamWriter>

#include "formats/export.h"

namespace penmark::formats {
namespace {

/// XML cannot hold control characters, even escaped.
QString xmlText(QString text) {
  return text.removeIf(
      [](QChar letter) { return letter.unicode() < ' ' || letter.isNonCharacter(); });
}

QString xmlText(const std::string& text) {
  return xmlText(QString::fromStdString(text));
}

cv::Rect2f boxOf(const reading::Line& line) {
  cv::Rect2f box;
  for (const reading::Word& word : line.words) box |= word.box;
  return box;
}

class AltoExporter : public Exporter {
 public:
  explicit AltoExporter(QIODevice& out) : xml_(&out) { xml_.setAutoFormatting(true); }

  void add(const PageResult& result) override {
    if (pages_++ == 0) writeHead(result.file);
    xml_.writeStartElement("Page");
    writeId("page");
    xml_.writeAttribute("PHYSICAL_IMG_NR", QString::number(pages_));
    if (result.error.isEmpty()) {
      writeLength("WIDTH", result.page.size.width);
      writeLength("HEIGHT", result.page.size.height);
      writeLines(result.page);
    } else {
      xml_.writeAttribute("QUALITY", "Damaged");
      xml_.writeAttribute("QUALITY_DETAIL", xmlText(result.error));
    }
    xml_.writeEndElement();
  }

  void finish() override { xml_.writeEndDocument(); }

 private:
  void writeHead(const QString& file) {
    xml_.writeStartDocument();
    xml_.writeStartElement("alto");
    xml_.writeDefaultNamespace("http://www.loc.gov/standards/alto/ns-v4#");
    xml_.writeStartElement("Description");
    xml_.writeTextElement("MeasurementUnit", "pixel");
    xml_.writeStartElement("sourceImageInformation");
    xml_.writeTextElement("fileName", xmlText(file));
    xml_.writeEndElement();
    xml_.writeEndElement();
    xml_.writeStartElement("Tags");
    for (const char* tag : {"handwritten", "printed", "crossed-out"}) {
      xml_.writeEmptyElement("OtherTag");
      xml_.writeAttribute("ID", tag);
      xml_.writeAttribute("LABEL", tag);
    }
    xml_.writeEndElement();
    xml_.writeStartElement("Layout");
  }

  void writeLines(const reading::Page& page) {
    xml_.writeStartElement("PrintSpace");
    writeBox({{}, page.size});
    cv::Rect2f all;
    for (const reading::Line& line : page.lines) all |= boxOf(line);
    if (!page.lines.empty()) {
      xml_.writeStartElement("TextBlock");
      writeId("block");
      writeBox(all);
      if (page.quarterTurns != 0)
        xml_.writeAttribute("ROTATION", QString::number(90 * page.quarterTurns));
      for (const reading::Line& line : page.lines) writeLine(line);
      xml_.writeEndElement();
    }
    xml_.writeEndElement();
  }

  void writeLine(const reading::Line& line) {
    xml_.writeStartElement("TextLine");
    writeId("line");
    writeBox(boxOf(line));
    for (const reading::Word& word : line.words) {
      if (&word != line.words.data()) xml_.writeEmptyElement("SP");
      xml_.writeStartElement("String");
      writeId("word");
      writeBox(word.box);
      xml_.writeAttribute("CONTENT", xmlText(word.text()));
      xml_.writeAttribute("WC", QString::number(word.corrected ? 1 : word.confidence, 'f', 3));
      xml_.writeAttribute("TAGREFS",
                          QString(nameOf(word.kind)) + (word.crossedOut() ? " crossed-out" : ""));
      for (const lexicon::Candidate& candidate : word.candidates) {
        if (candidate.word != word.text())
          xml_.writeTextElement("ALTERNATIVE", xmlText(candidate.word));
      }
      xml_.writeEndElement();
    }
    xml_.writeEndElement();
  }

  void writeId(const QString& kind) { xml_.writeAttribute("ID", kind + QString::number(++ids_)); }
  void writeLength(const char* name, float length) {
    xml_.writeAttribute(name, QString::number(tidyLength(length)));
  }
  void writeBox(const cv::Rect2f& box) {
    writeLength("HPOS", box.x);
    writeLength("VPOS", box.y);
    writeLength("WIDTH", box.width);
    writeLength("HEIGHT", box.height);
  }

  QXmlStreamWriter xml_;
  int pages_ = 0;
  int ids_ = 0;
};

}  // namespace

std::unique_ptr<Exporter> altoExporter(QIODevice& out) {
  return std::make_unique<AltoExporter>(out);
}

}  // namespace penmark::formats
