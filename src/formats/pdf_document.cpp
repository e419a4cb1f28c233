#include <QPdfDocument>

#include "formats/document_kinds.h"
#include "formats/files.h"
#include "formats/images.h"

namespace penmark::formats {
namespace {

/// PDFium keeps every picture that it has drawn until the document is closed.
constexpr int kPagesBetweenReopenings = 8;

class PdfDocument : public Document {
 public:
  explicit PdfDocument(QString path) : path_(std::move(path)), pageCount_(load()) {}

  int pageCount() const override { return pageCount_; }

  PageContent page(int index) override {
    if (++pagesDrawn_ % kPagesBetweenReopenings == 0) load();
    const QSizeF size = pdf_->pagePointSize(index) * kPdfDotsPerInch / 72;
    checkPageSize(size);
    QImage image = size.isEmpty() ? QImage() : pdf_->render(index, size.toSize(), withInkNotes());
    if (image.isNull()) throw FileError("This page of the PDF is damaged. Scan it again.");
    return opaque(std::move(image));
  }

 private:
  /// Writing added on a tablet is kept in annotations.
  static QPdfDocumentRenderOptions withInkNotes() {
    QPdfDocumentRenderOptions options;
    options.setRenderFlags(QPdfDocumentRenderOptions::RenderFlag::Annotations);
    return options;
  }

  int load() {
    pdf_ = std::make_unique<QPdfDocument>();
    const QPdfDocument::Error error = pdf_->load(path_);
    if (error == QPdfDocument::Error::IncorrectPassword ||
        error == QPdfDocument::Error::UnsupportedSecurityScheme) {
      throw FileError("The PDF is encrypted. Save a copy without the password, and open that.");
    }
    if (error != QPdfDocument::Error::None || pdf_->pageCount() <= 0) {
      throw FileError("The PDF is damaged or cut short. Copy or scan it again.");
    }
    return pdf_->pageCount();
  }

  QString path_;
  std::unique_ptr<QPdfDocument> pdf_;
  int pageCount_;
  int pagesDrawn_ = 0;
};

}  // namespace

std::unique_ptr<Document> openPdf(const QString& path) {
  return std::make_unique<PdfDocument>(path);
}

}  // namespace penmark::formats
