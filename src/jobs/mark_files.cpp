#include "jobs/mark_files.h"

#include "formats/files.h"
#include "formats/images.h"

namespace penmark::jobs {
namespace {

const QImage& scanIn(const formats::PageContent& content) {
  if (const auto* image = std::get_if<QImage>(&content)) return *image;
  throw formats::FileError("This is pen ink, not a scan. Give an image or a PDF.");
}

}  // namespace

void markFiles(const classroom::Marker& marker, const QStringList& paths,
               const std::function<void(MarkedPage, Progress)>& onPage,
               const std::stop_token& stop) {
  const auto delivery = [&onPage](MarkedPage page) {
    return [&onPage, page = std::move(page)](const PageName& name, Progress progress) mutable {
      page.name = name;
      page.sheet.file = name.file.toStdString();
      page.sheet.number = name.number;
      onPage(std::move(page), progress);
    };
  };
  forEachPage(
      paths,
      [&](const formats::PageContent& content) {
        return delivery({{}, marker.read(formats::pixelsOf(scanIn(content))), scanIn(content)});
      },
      [&](const QString& error) { return delivery({.name = {}, .error = error}); }, stop);
}

classroom::Form readForm(const reading::Engine& engine, const QString& path) {
  const auto document = formats::Document::open(path);
  if (document->pageCount() > classroom::kMostFormPages)
    throw formats::FileError(
        QString("The worksheet is over the limit of %1 pages. Give one blank copy.")
            .arg(classroom::kMostFormPages));
  classroom::Form form;
  for (int page = 0; page < document->pageCount(); ++page)
    form.push_back(classroom::findFields(engine, formats::toGrey(scanIn(document->page(page)))));
  return form;
}

QString formWarning(const classroom::Scheme& scheme) {
  const size_t fields = scheme.fieldCount();
  if (scheme.form.empty() || fields == scheme.longestList()) return {};
  return QString("The worksheet has %1 places for answers, and the key has %2 words. ")
             .arg(fields)
             .arg(scheme.longestList()) +
         (fields > scheme.longestList() ? "The first places are used."
                                        : "Scans are read as plain numbered lists instead.");
}

QImage uprightPart(const QImage& picture, const classroom::Sheet& sheet, const cv::Rect& area) {
  const cv::Matx33d shift(1, 0, area.x, 0, 1, area.y, 0, 0, 1);
  return formats::toImage(imaging::warped(formats::pixelsOf(picture), sheet.toOriginal * shift,
                                          area.empty() ? sheet.size : area.size()));
}

classroom::Judgement checkFile(const reading::Engine& engine, const QString& path,
                               const lexicon::Expected& expected) {
  const auto document = formats::Document::open(path);
  if (document->pageCount() > 1)
    throw formats::FileError(
        "This has several pages. Give a picture of one answer, or use: penmark mark");
  const formats::PageContent content = document->page(0);
  const auto* image = std::get_if<QImage>(&content);
  return classroom::judge(engine,
                          image != nullptr
                              ? classroom::writingInPicture(engine, formats::pixelsOf(*image))
                              : classroom::writingIn(engine, std::get<ink::Ink>(content)),
                          expected);
}

}  // namespace penmark::jobs
