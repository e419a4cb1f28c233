#include <QFontMetricsF>
#include <QPainter>
#include <QPdfWriter>

#include "formats/document.h"
#include "formats/export.h"
#include "formats/files.h"
#include "formats/images.h"

namespace penmark::formats {
namespace {

constexpr int kPointsPerInch = 72;

/// Pages of about the size of paper at 150 dpi keep that size. Others get A4's longer side.
double pointsPerUnit(cv::Size2f size) {
  const double longer = std::max({size.width, size.height, 1e-6F});
  const double inches = longer / kPdfDotsPerInch;
  return inches >= 8 && inches <= 14 ? 1.0 * kPointsPerInch / kPdfDotsPerInch : 842 / longer;
}

class PdfExporter : public Exporter {
 public:
  explicit PdfExporter(QIODevice& out) : pdf_(&out) {
    pdf_.setCreator("Penmark");
    pdf_.setResolution(kPointsPerInch);
  }

  void add(const PageResult& result) override {
    if (!result.error.isEmpty()) return;
    const reading::Page& page = result.page;
    const double scale = pointsPerUnit(page.size);
    const QSizeF size =
        (QSizeF(page.uprightSize().width, page.uprightSize().height) * scale).expandedTo({3, 3});
    pdf_.setPageLayout(
        {QPageSize(size, QPageSize::Point, {}, QPageSize::ExactMatch), QPageLayout::Portrait, {}});
    if (!(painter_.isActive() ? pdf_.newPage() : painter_.begin(&pdf_)))
      throw FileError("The PDF cannot be written.");
    for (const reading::Line& line : page.lines) drawLine(page, line, scale);
    // Qt cannot write invisible text, so the picture covers it.
    painter_.resetTransform();
    painter_.drawImage(QRectF({}, size), turned(reduced(result.picture), page.quarterTurns));
  }

  void finish() override {
    if (painter_.isActive()) painter_.end();
  }

 private:
  /// Words share their line's height, or viewers would take each for a line of its own.
  void drawLine(const reading::Page& page, const reading::Line& line, double scale) {
    QFont font("DejaVu Sans");
    font.setPixelSize(100);
    // Ligatures would keep a search from finding "fi".
    font.setStyleStrategy(QFont::PreferNoShaping);
    painter_.setFont(font);
    const QFontMetricsF metrics(font, &pdf_);
    double top = 0;
    double height = 0;
    for (const reading::Word& word : line.words) {
      top += page.upright(word.box).y / static_cast<double>(line.words.size());
      height += page.upright(word.box).height / static_cast<double>(line.words.size());
    }
    for (const reading::Word& word : line.words) {
      const QString text = QString::fromStdString(word.text());
      if (text.isEmpty() || text == reading::kCrossedOutText.data()) continue;
      const cv::Rect2f box = page.upright(word.box);
      const double wordTop = std::abs(box.y - top) < height ? top : box.y;
      painter_.setTransform({scale * box.width / metrics.horizontalAdvance(text), 0, 0,
                             scale * height / metrics.height(), scale * box.x, scale * wordTop});
      painter_.drawText(QPointF(0, metrics.ascent()), text + ' ');
    }
  }

  QPdfWriter pdf_;
  QPainter painter_;
};

}  // namespace

std::unique_ptr<Exporter> pdfExporter(QIODevice& out) {
  return std::make_unique<PdfExporter>(out);
}

}  // namespace penmark::formats
