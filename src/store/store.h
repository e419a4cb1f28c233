#pragma once

#include "ink/stroke.h"
#include "reading/page.h"
#include "store/class_store.h"
#include "store/database.h"
#include "store/practice_store.h"
#include "store/test_store.h"

namespace penmark::store {

using PageId = qint64;

/// The canvas's corrected words are kept like a page's, under this id.
inline constexpr PageId kCanvas = 0;

struct PageSummary {
  PageId id = 0;
  QString file;
  int number = 1;
  int doubtfulWords = 0;
};

/// Encoded images.
struct Pictures {
  QByteArray thumbnail;
  QByteArray page;
};

/// Everything that the window keeps. A change is on the disk when its call returns. Each thread
/// opens its own Store. Every failure throws StoreError.
class Store {
 public:
  explicit Store(const QString& path);

  PageSummary addPage(const QString& file, int number, const reading::Page& page,
                      const Pictures& pictures);
  void savePage(PageId id, const reading::Page& page);
  void removePages(const std::vector<PageId>& ids);

  /// In the order in which they were added, without the canvases.
  std::vector<PageSummary> pages() const;
  reading::Page page(PageId id) const;
  QByteArray picture(PageId id) const;
  QByteArray thumbnail(PageId id) const;

  /// The pupil's own canvas, which is made if need be.
  PageId canvasOf(Id pupil);
  /// The first `unchanged` strokes are known to be saved already.
  void saveCanvas(PageId id, const ink::Ink& strokes, size_t unchanged = 0);
  ink::Ink canvas(PageId id) const;

  void setSetting(const QString& name, const QVariant& value);
  QVariant setting(const QString& name) const;

  ClassStore classes() const { return ClassStore(database_); }
  TestStore tests() const { return TestStore(database_); }
  SheetStore sheets() const { return SheetStore(database_); }
  PracticeStore practice() const { return PracticeStore(database_); }

 private:
  void writeReading(PageId id, const reading::Page& page);

  Database database_;
};

int doubtfulWordsIn(const reading::Page& page);

}  // namespace penmark::store
