#pragma once

#include <functional>
#include <stop_token>

#include <QStringList>

#include "formats/document.h"
#include "formats/page_result.h"
#include "jobs/each_page.h"
#include "reading/engine.h"

namespace penmark::jobs {

using PageHandler = std::function<void(formats::PageResult, Progress)>;

/// Reads one page. A failure is put in the result's `error`.
formats::PageResult readPage(const reading::Engine& engine, const formats::PageContent& content,
                             const reading::ReadOptions& options);

/// Reads every page of the files and folders, one on each core, with few in memory at a time.
/// `onPage` is called on the calling thread, in input order, for good and bad pages alike.
void readFiles(const reading::Engine& engine, const QStringList& paths,
               const reading::ReadOptions& options, const PageHandler& onPage,
               const std::stop_token& stop = {});

}  // namespace penmark::jobs
