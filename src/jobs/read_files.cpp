#include "jobs/read_files.h"

#include "formats/images.h"

namespace penmark::jobs {

using formats::PageResult;

PageResult readPage(const reading::Engine& engine, const formats::PageContent& content,
                    const reading::ReadOptions& options) {
  PageResult result;
  try {
    if (const auto* image = std::get_if<QImage>(&content)) {
      result.picture = *image;
      result.page = engine.readImage(formats::toGrey(*image), options);
    } else {
      const auto& strokes = std::get<ink::Ink>(content);
      result.page = engine.readInk(strokes, options);
      const QSizeF size =
          QSizeF(result.page.size.width, result.page.size.height).expandedTo({1e-6, 1e-6});
      const double scale = 1200 / std::max(size.width(), size.height());
      result.picture = formats::drawInk(strokes, (size * scale).toSize().expandedTo({1, 1}), scale);
    }
  } catch (const std::exception& error) {
    result.error = messageOf(error);
  }
  return result;
}

void readFiles(const reading::Engine& engine, const QStringList& paths,
               const reading::ReadOptions& options, const PageHandler& onPage,
               const std::stop_token& stop) {
  const auto delivery = [&onPage](PageResult result) {
    return [&onPage, result = std::move(result)](const PageName& name, Progress progress) mutable {
      result.file = name.file;
      result.number = name.number;
      onPage(std::move(result), progress);
    };
  };
  forEachPage(
      paths,
      [&](const formats::PageContent& content) {
        return delivery(readPage(engine, content, options));
      },
      [&](const QString& error) { return delivery({.file = {}, .error = error}); }, stop);
}

}  // namespace penmark::jobs
