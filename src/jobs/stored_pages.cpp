#include "jobs/stored_pages.h"

#include "formats/images.h"
#include "jobs/export_file.h"

namespace penmark::jobs {
namespace {

constexpr int kThumbnailSide = 260;

QTransform toPicture(const QImage& picture, const reading::Page& page) {
  return QTransform::fromScale(picture.width() / double{page.size.width},
                               picture.height() / double{page.size.height});
}

}  // namespace

store::PageSummary keepPage(store::Store& store, const formats::PageResult& result) {
  const QImage picture = formats::reduced(result.picture);
  const QImage thumbnail =
      formats::turned(formats::reduced(picture, kThumbnailSide), result.page.quarterTurns);
  return store.addPage(result.file, result.number, result.page,
                       {formats::toJpeg(thumbnail), formats::toJpeg(picture)});
}

QImage loadPicture(const store::Store& store, store::PageId id) {
  return QImage::fromData(store.picture(id), "jpeg");
}

QImage cropOf(const QImage& picture, const reading::Page& page, const cv::Rect2f& box) {
  const QRect area =
      toPicture(picture, page).mapRect(formats::toQt(box)).toAlignedRect().adjusted(-2, -2, 2, 2) &
      picture.rect();
  return area.isEmpty() ? QImage() : formats::turned(picture.copy(area), page.quarterTurns);
}

reading::Page readAgain(const reading::Engine& engine, const QImage& picture,
                        const reading::Page& page, const reading::ReadOptions& options) {
  reading::Page fresh = engine.readImage(formats::toGrey(picture), options);
  const QTransform toPage = toPicture(picture, page).inverted();
  for (const reading::Place place : fresh.places()) {
    fresh.at(place).box =
        formats::toCv(toPage.mapRect(formats::toQt(fresh.at(place).box)).toRect());
  }
  fresh.size = page.size;
  return fresh;
}

reading::Word readBox(const reading::Engine& engine, const QImage& picture,
                      const reading::Page& page, const reading::Word& word,
                      reading::ReadOptions options) {
  options.extent = reading::Extent::kWord;
  const QImage crop = cropOf(picture, page, word.box);
  const reading::Page read =
      crop.isNull() ? reading::Page() : engine.readImage(formats::toGrey(crop), options);
  reading::Word result =
      read.lines.empty() ? reading::Word{.box = {}, .written = "?"} : read.at({});
  result.box = word.box;
  result.kind = word.kind;
  result.corrected = word.corrected;
  result.placedByHand = word.placedByHand;
  return result;
}

void exportPages(const store::Store& store, const std::vector<store::PageSummary>& pages,
                 const formats::ExportFormat& format, const QString& path,
                 const std::function<void(Progress)>& onProgress, const std::stop_token& stop) {
  exportToFile(path, format.open, [&](formats::Exporter& exporter) {
    Progress progress{0, static_cast<int>(pages.size())};
    for (const store::PageSummary& page : pages) {
      if (stop.stop_requested()) return false;
      exporter.add({page.file, page.number, store.page(page.id),
                    format.needsPictures ? loadPicture(store, page.id) : QImage()});
      ++progress.pagesDone;
      onProgress(progress);
    }
    return true;
  });
}

}  // namespace penmark::jobs
