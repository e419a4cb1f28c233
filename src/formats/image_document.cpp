#include <QImageReader>
#include <QtEndian>

#include <tiffio.h>

#include "formats/document_kinds.h"
#include "formats/files.h"
#include "formats/images.h"

namespace penmark::formats {
namespace {

bool jpegIsWhole(std::string_view bytes) {
  // Segments are stepped over, because a thumbnail in one has an end marker of its own.
  size_t at = 2;
  while (at + 4 <= bytes.size() && bytes[at] == '\xFF' && bytes[at + 1] != '\xDA') {
    at += bytes[at + 1] == '\xFF' ? 1 : 2 + qFromBigEndian<quint16>(&bytes[at + 2]);
  }
  return bytes.find("\xFF\xD9", at) != std::string_view::npos;
}

/// Qt decodes these kinds when they are cut short, and leaves the rest of the page blank.
bool isCutShort(QFile& file, const QByteArray& format) {
  const std::string_view bytes(reinterpret_cast<const char*>(file.map(0, file.size())),
                               file.size());
  if (bytes.data() == nullptr || bytes.size() < 6) return false;
  if (format == "bmp") return qFromLittleEndian<quint32>(&bytes[2]) > bytes.size();
  if (format == "gif") return !bytes.ends_with(std::string_view("\0;", 2));
  return format == "jpeg" && !jpegIsWhole(bytes);
}

/// A standard fax has half as many rows to the inch as columns.
QImage withSquarePixels(const QImage& image) {
  const double stretch = 1.0 * image.dotsPerMeterX() / std::max(1, image.dotsPerMeterY());
  if (stretch < 1.8 || stretch > 2.2) return image;
  const QSize size(image.width(), qRound(image.height() * stretch));
  checkPageSize(size);
  return opaque(image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
}

/// Qt would leave out, without a word, the pages of a file that is cut short. This counts the first
/// of them, so that it is reported.
int pagesInTiff(const QString& path) {
  TIFFSetErrorHandler(nullptr);
  TIFFSetWarningHandler(nullptr);
  const std::unique_ptr<TIFF, void (*)(TIFF*)> tiff(TIFFOpen(QFile::encodeName(path), "r"),
                                                    TIFFClose);
  int pages = 1;
  while (tiff && TIFFLastDirectory(tiff.get()) == 0) {
    ++pages;
    if (TIFFReadDirectory(tiff.get()) == 0) break;
  }
  return pages;
}

class ImageDocument : public Document {
 public:
  ImageDocument(const QString& path, const QByteArray& format)
      : pageCount_(format == "tiff" ? pagesInTiff(path) : 1),
        file_(openFile(path, kMostFileMegabytes)),
        reader_(file_.get(), format) {
    // checkPageSize sets the limit instead.
    QImageReader::setAllocationLimit(0);
    reader_.setAutoTransform(true);
    if (isCutShort(*file_, format) || !reader_.size().isValid()) throw damaged();
  }

  int pageCount() const override { return pageCount_; }

  PageContent page(int index) override {
    // Qt reads the header again for a jump, from wherever the file stands.
    if (pageCount_ > 1 && !(file_->reset() && reader_.jumpToImage(index))) throw damaged();
    if (!reader_.size().isValid()) throw damaged();
    checkPageSize(reader_.size());
    QImage image = opaque(reader_.read());
    if (image.isNull()) throw damaged();
    return withSquarePixels(image);
  }

 private:
  FileError damaged() const {
    return FileError(QString("The %1 image is damaged or cut short. Copy or scan it again.")
                         .arg(QString(reader_.format().toUpper())));
  }

  int pageCount_;
  std::unique_ptr<QFile> file_;
  QImageReader reader_;
};

}  // namespace

std::unique_ptr<Document> openImage(const QString& path, const QByteArray& format) {
  return std::make_unique<ImageDocument>(path, format);
}

}  // namespace penmark::formats
