#pragma once

#include <functional>
#include <stop_token>

#include <QStringList>

#include "formats/document.h"
#include "formats/page_result.h"
#include "reading/engine.h"

namespace penmark::jobs {

struct Progress {
  int pagesDone = 0;
  /// A file that is not yet open counts as one page.
  int pagesKnown = 0;
};

using PageHandler = std::function<void(formats::PageResult, Progress)>;

/// Replaces each folder by the documents directly in it, in natural order. A folder without any
/// stays, so that reading it reports that.
QStringList expandFolders(const QStringList& paths);

/// Reads one page. A failure is put in the result's `error`.
formats::PageResult readPage(const reading::Engine& engine, const formats::PageContent& content,
                             const reading::ReadOptions& options);

/// Reads every page of the files and folders, one on each core, with few in memory at a time.
/// `onPage` is called on the calling thread, in input order, for good and bad pages alike.
void readFiles(const reading::Engine& engine, const QStringList& paths,
               const reading::ReadOptions& options, const PageHandler& onPage,
               const std::stop_token& stop = {});

}  // namespace penmark::jobs
