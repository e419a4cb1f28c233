#include <libheif/heif_cxx.h>

#include "formats/document_kinds.h"
#include "formats/files.h"
#include "formats/images.h"

namespace penmark::formats {
namespace {

constexpr int kMostHeicMegabytes = 200;

class HeicDocument : public Document {
 public:
  explicit HeicDocument(const QString& path) : bytes_(readFile(path, kMostHeicMegabytes)) {}

  PageContent page(int /*index*/) override {
    try {
      heif::Context context;
      context.read_from_memory_without_copy(bytes_.constData(), bytes_.size());
      heif::ImageHandle handle = context.get_primary_image_handle();
      checkPageSize(QSize(handle.get_width(), handle.get_height()));
      const heif::Image decoded =
          handle.decode_image(heif_colorspace_RGB, heif_chroma_interleaved_RGBA);
      int stride = 0;
      const uint8_t* pixels = decoded.get_plane(heif_channel_interleaved, &stride);
      return opaque(QImage(pixels, decoded.get_width(heif_channel_interleaved),
                           decoded.get_height(heif_channel_interleaved), stride,
                           QImage::Format_RGBA8888));
    } catch (const heif::Error&) {
      throw FileError("The HEIC image is damaged or cut short. Copy it again.");
    }
  }

 private:
  QByteArray bytes_;
};

}  // namespace

std::unique_ptr<Document> openHeic(const QString& path) {
  return std::make_unique<HeicDocument>(path);
}

}  // namespace penmark::formats
