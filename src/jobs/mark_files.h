#pragma once

#include "classroom/test.h"
#include "formats/page_result.h"
#include "jobs/each_page.h"

/// Marking that leaves the store alone.
namespace penmark::jobs {

/// The fate of one page: a sheet, or why there is none.
struct MarkedPage {
  PageName name;
  classroom::Sheet sheet = {};
  QImage picture = {};
  /// Empty if the page was marked.
  QString error = {};

  QString failure() const {
    return formats::PageResult{.file = name.file, .number = name.number, .error = error}.failure();
  }
};

/// Marks every page. `onPage` is called on the calling thread, in input order.
void markFiles(const classroom::Marker& marker, const QStringList& paths,
               const std::function<void(MarkedPage, Progress)>& onPage,
               const std::stop_token& stop = {});

/// A blank worksheet's pages, with their fields. Throws FileError.
classroom::Form readForm(const reading::Engine& engine, const QString& path);

/// What is wrong with using the form for the key, or nothing.
QString formWarning(const classroom::Scheme& scheme);

/// A part of the sheet's upright page, or all of it, from the picture that it was read from.
QImage uprightPart(const QImage& picture, const classroom::Sheet& sheet, const cv::Rect& area = {});

/// The verdict on a file that holds one answer. Throws std::runtime_error.
classroom::Judgement checkFile(const reading::Engine& engine, const QString& path,
                               const lexicon::Expected& expected);

}  // namespace penmark::jobs
