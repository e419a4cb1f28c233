#pragma once

#include <functional>
#include <stop_token>

#include <QStringList>

#include "formats/document.h"

namespace penmark::jobs {

/// Each takes up to 250 MB.
inline constexpr int kMostPagesAtOnce = 4;

struct Progress {
  int pagesDone = 0;
  /// A file that is not yet open counts as one page.
  int pagesKnown = 0;
};

struct PageName {
  QString file;
  /// From 1.
  int number = 1;
};

/// What is left to do with a page on the calling thread.
using Delivery = std::function<void(const PageName&, Progress)>;

/// Replaces each folder by the documents directly in it, in natural order. A folder without any
/// stays, so that reading it reports that.
QStringList expandFolders(const QStringList& paths);

/// The first line of the message.
QString messageOf(const std::exception& error);

/// Does `work` on every page of the files and folders, one on each core, with few in memory at a
/// time. Deliveries are made in input order. A page that cannot be opened or worked on gets the
/// delivery that `failure` makes of the message.
void forEachPage(const QStringList& paths,
                 const std::function<Delivery(const formats::PageContent&)>& work,
                 const std::function<Delivery(const QString&)>& failure,
                 const std::stop_token& stop);

}  // namespace penmark::jobs
