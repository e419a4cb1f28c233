#pragma once

#include "formats/export.h"
#include "jobs/read_files.h"
#include "store/store.h"

/// Whole tasks on the pages in the store.
namespace penmark::jobs {

/// Saves a page that was read, with its picture and a thumbnail.
store::PageSummary keepPage(store::Store& store, const formats::PageResult& result);

/// The stored picture, which may have fewer pixels than the page's `size`.
QImage loadPicture(const store::Store& store, store::PageId id);

/// What lies in a box of the page, upright.
QImage cropOf(const QImage& picture, const reading::Page& page, const cv::Rect2f& box);

/// A fresh reading of the picture, in the units of `page`.
reading::Page readAgain(const reading::Engine& engine, const QImage& picture,
                        const reading::Page& page, const reading::ReadOptions& options);

/// `word` with the reading of what lies in its box. Where nothing does, `written` is "?".
reading::Word readBox(const reading::Engine& engine, const QImage& picture,
                      const reading::Page& page, const reading::Word& word,
                      reading::ReadOptions options);

/// Leaves `path` alone if stopped.
void exportPages(const store::Store& store, const std::vector<store::PageSummary>& pages,
                 const formats::ExportFormat& format, const QString& path,
                 const std::function<void(Progress)>& onProgress, const std::stop_token& stop);

}  // namespace penmark::jobs
