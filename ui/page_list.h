#pragma once

#include <QAbstractListModel>
#include <QCache>
#include <QListView>

#include "ui/workspace.h"

namespace penmark::ui {

/// The stored pages, with thumbnails that load when they are first shown.
class PageListModel : public QAbstractListModel {
  Q_OBJECT

 public:
  static constexpr int kDoubtfulRole = Qt::UserRole;

  explicit PageListModel(Workspace& workspace)
      : workspace_(workspace), pages_(workspace.store().pages()) {}

  const std::vector<store::PageSummary>& pages() const { return pages_; }
  void append(const store::PageSummary& page);
  /// Takes the pages out of the list. The store is the caller's to change.
  void remove(const std::vector<store::PageId>& ids);
  void setDoubtful(store::PageId id, int words);

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(pages_.size());
  }
  QVariant data(const QModelIndex& index, int role) const override;

 private:
  /// -1 if absent.
  int rowOf(store::PageId id) const;

  Workspace& workspace_;
  std::vector<store::PageSummary> pages_;
  mutable QCache<store::PageId, QPixmap> thumbnails_;
};

/// A column of thumbnails, each with its name and how many words are left to check.
QListView* newPageList(PageListModel& model);

}  // namespace penmark::ui
