#include "formats/printing.h"

#include <QLocale>

#include "formats/document.h"
#include "formats/files.h"

namespace penmark::formats {
namespace {

/// Qt places text and pictures on whole device pixels, so the device is finer than the drawing.
constexpr int kFineness = 4;

}  // namespace

classroom::Paper localPaper() {
  const QLocale locale = QLocale::system();
  const bool american =
      locale.territory() == QLocale::UnitedStates || locale.territory() == QLocale::Canada;
  return american ? classroom::Paper::kLetter : classroom::Paper::kA4;
}

Printout::Printout(QIODevice& out, classroom::Paper paper, const QString& title) : pdf_(&out) {
  pdf_.setCreator("Penmark");
  pdf_.setTitle(title);
  pdf_.setResolution(kFineness * kPdfDotsPerInch);
  pdf_.setPageLayout({QPageSize(paper == classroom::Paper::kA4 ? QPageSize::A4 : QPageSize::Letter),
                      QPageLayout::Portrait,
                      {}});
}

void Printout::newPage() {
  if (!(pages_++ > 0 ? pdf_.newPage() : painter_.begin(&pdf_)))
    throw FileError("The PDF cannot be written.");
  painter_.setTransform(QTransform::fromScale(kFineness, kFineness));
}

QSizeF Printout::size() const {
  return QSizeF(pdf_.width(), pdf_.height()) / kFineness;
}

void Printout::write(const QRectF& box, const QString& text, const Style& style) {
  constexpr int kSmallest = 11;
  QFont font("DejaVu Sans");
  font.setBold(style.bold);
  font.setHintingPreference(QFont::PreferNoHinting);
  const int flags = style.flags | Qt::TextWordWrap;
  for (int pixels = style.pixels; pixels >= kSmallest; --pixels) {
    font.setPixelSize(pixels);
    painter_.setFont(font);
    const QSizeF needed = painter_.boundingRect(box, flags, text).size();
    if (needed.width() <= box.width() && needed.height() <= box.height()) break;
  }
  painter_.setPen(style.colour);
  painter_.drawText(box, flags, text);
}

}  // namespace penmark::formats
