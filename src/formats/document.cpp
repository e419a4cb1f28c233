#include "formats/document.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QTextStream>

#include "formats/document_kinds.h"
#include "formats/files.h"
#include "formats/inkml.h"

namespace penmark::formats {
namespace {

constexpr int kMostInkMegabytes = 64;
constexpr int kHeadBytes = 1024;

class InkDocument : public Document {
 public:
  explicit InkDocument(const QString& path)
      : strokes_(parseInkMl(readFile(path, kMostInkMegabytes))) {}
  PageContent page(int /*index*/) override { return strokes_; }

 private:
  ink::Ink strokes_;
};

/// Empty if the start of the file is of no known kind.
QByteArray kindOf(const QByteArray& head) {
  using namespace std::string_view_literals;
  struct Signature {
    size_t offset;
    std::string_view bytes;
    const char* kind;
  };
  static constexpr std::array<Signature, 11> kSignatures{{{0, "\x89PNG", "png"},
                                                          {0, "\xFF\xD8\xFF", "jpeg"},
                                                          {0, "II*\0"sv, "tiff"},
                                                          {0, "MM\0*"sv, "tiff"},
                                                          {0, "II+\0"sv, "tiff"},
                                                          {8, "WEBP", "webp"},
                                                          {4, "ftyphe", "heic"},
                                                          {4, "ftypmif1", "heic"},
                                                          {0, "GIF8", "gif"},
                                                          {0, "BM", "bmp"},
                                                          {0, "%PDF-", "pdf"}}};
  const std::string_view start(head.constData(), head.size());
  for (const auto& [offset, bytes, kind] : kSignatures) {
    if (start.size() >= offset && start.substr(offset).starts_with(bytes)) return kind;
  }
  const QString text = QTextStream(head).readAll().trimmed();
  if (text.startsWith('<')) return text.contains("<ink") || text.contains(":ink") ? "inkml" : "xml";
  return head.contains("%PDF-") ? "pdf" : "";
}

QByteArray kindOfFile(const QString& path) {
  QFile file(path);
  return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? kindOf(file.read(kHeadBytes))
                                                                    : "";
}

}  // namespace

std::unique_ptr<Document> Document::open(const QString& path) {
  const QByteArray kind = kindOf(openFile(path, kMostFileMegabytes)->read(kHeadBytes));
  if (kind.isEmpty()) {
    throw FileError("This is not an image, a PDF or InkML. Save it as PNG, JPEG or PDF.");
  }
  if (kind == "inkml" || kind == "xml") return std::make_unique<InkDocument>(path);
  if (kind == "pdf") return openPdf(path);
  return kind == "heic" ? openHeic(path) : openImage(path, kind);
}

bool looksLikeDocument(const QString& path) {
  if (QDir::match(documentPatterns(), QFileInfo(path).fileName())) return true;
  const QByteArray kind = kindOfFile(path);
  return !kind.isEmpty() && kind != "xml";
}

bool isInk(const QString& path) {
  return kindOfFile(path) == "inkml";
}

QStringList documentPatterns() {
  return {"*.png", "*.jpg", "*.jpeg", "*.tif",  "*.tiff", "*.webp",
          "*.bmp", "*.gif", "*.heic", "*.heif", "*.pdf",  "*.inkml"};
}

}  // namespace penmark::formats
