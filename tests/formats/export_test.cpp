#include "formats/export.h"

#include <QBuffer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPdfDocument>
#include <QPdfSelection>
#include <QXmlStreamReader>

#include <gtest/gtest.h>

#include "formats/images.h"
#include "formats/table.h"
#include "tests/support/fixtures.h"

namespace penmark::formats {
namespace {

/// A page with awkward text, and then one that failed.
QByteArray exported(const QString& format) {
  PageResult good{"=a,\"b\".png", 1, samples::pageOf({{"my", "freind"}, {"=SUM(A1)", "<b>&"}}),
                  samples::toImage(samples::paper())};
  good.page.at({0, 1}).corrected = "friend";
  QBuffer out;
  out.open(QIODevice::WriteOnly);
  const auto exporter = findFormat(kExportFormats, format)->open(out);
  exporter->add(good);
  exporter->add({.file = "b.pdf", .number = 2, .error = "Broken."});
  exporter->finish();
  return out.data();
}

TEST(Export, TextHasCorrections) {
  EXPECT_EQ(exported("TXT"), "my friend\n=SUM(A1) <b>&\n");
}

TEST(Export, JsonHasAPageOnEachLine) {
  const QByteArrayList lines = exported("json").trimmed().split('\n');
  ASSERT_EQ(lines.size(), 2);
  const QJsonValue word = QJsonDocument::fromJson(lines[0])["lines"][0]["words"][1];
  EXPECT_EQ(word["box"].toArray(), (QJsonArray{150, 50, 80, 30}));
  EXPECT_EQ(word["written"], "freind");
  EXPECT_EQ(word["corrected"], "friend");
  EXPECT_EQ(lines[1], R"({"file":"b.pdf","page":2,"error":"Broken."})");
}

TEST(Export, CsvKeepsFormulasAsText) {
  const std::vector<QStringList> rows = parseTable(exported("csv"));
  ASSERT_EQ(rows.size(), 6U);
  for (const QStringList& row : rows) EXPECT_EQ(row.size(), rows[0].size());
  EXPECT_EQ(rows[3][0], "'=a,\"b\".png");
  EXPECT_EQ(rows[3][rows[0].indexOf("text")], "'=SUM(A1)");
  EXPECT_EQ(rows[5].back(), "Broken.");
}

TEST(Export, AltoIsWellFormedAndHoldsEveryWord) {
  QXmlStreamReader xml(exported("alto"));
  QStringList words;
  while (!xml.atEnd()) {
    if (xml.readNext() != QXmlStreamReader::StartElement) continue;
    EXPECT_EQ(xml.namespaceUri().toString(), "http://www.loc.gov/standards/alto/ns-v4#");
    if (xml.name() == u"String") words += xml.attributes().value("CONTENT").toString();
  }
  EXPECT_FALSE(xml.hasError());
  EXPECT_EQ(words, (QStringList{"my", "friend", "=SUM(A1)", "<b>&"}));
}

TEST(Export, PdfTextCanBeFoundButNotSeen) {
  const samples::Scratch scratch;
  QPdfDocument pdf;
  pdf.load(scratch.write("a.pdf", exported("pdf")));
  ASSERT_EQ(pdf.pageCount(), 1);
  EXPECT_EQ(pdf.getAllText(0).text().simplified().toStdString(), "my friend =SUM(A1) <b>&");
  EXPECT_NEAR(pdf.getSelectionAtIndex(0, 3, 6).boundingRectangle().center().x() /
                  pdf.pagePointSize(0).width(),
              0.19, 0.01);
  EXPECT_EQ(cv::countNonZero(toGrey(pdf.render(0, {500, 350})) < 240), 0);
}

}  // namespace
}  // namespace penmark::formats
