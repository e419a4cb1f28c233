#pragma once

#include <map>

#include <QTimer>
#include <QUndoGroup>

#include "formats/export.h"
#include "ui/page_editor.h"
#include "ui/page_list.h"
#include "ui/task_bar.h"

namespace penmark::ui {

/// The stored scans and the one that is open: importing, saving edits, reading again, exporting.
class ScanLibrary : public QObject {
  Q_OBJECT

 public:
  ScanLibrary(Workspace& workspace, TaskBar& tasks);

  PageListModel& model() { return model_; }
  PageEditor& editor() { return editor_; }
  QUndoGroup& history() { return history_; }
  /// The open page as it was scanned. Null while it loads.
  const QImage& picture() const { return picture_; }

  bool unsaved() const { return !unsaved_.empty(); }

  void importFiles(const QStringList& paths);
  void importImage(const QImage& image);
  /// Closes the page if there is no such row.
  void open(int row);
  /// Keeps all that a person has done to the pages.
  void readAgain(const std::vector<store::PageSummary>& pages);
  void remove(const std::vector<store::PageSummary>& pages);
  void exportPages(const std::vector<store::PageSummary>& pages,
                   const formats::ExportFormat& format, const QString& path);

 Q_SIGNALS:
  void pictureChanged();
  /// The first page of an import is in the list.
  void importBegan(int row);

 private:
  /// `read` hands each page to its second argument.
  void importWith(std::function<void(const TaskBar::Control&, const jobs::PageHandler&)> read);
  void save(store::PageId id, const reading::Page& page);
  /// False if some pages have to wait for another try.
  bool saveWaitingPages();
  reading::Page load(store::PageId id);
  void adoptReading(store::PageId id, const reading::Page& fresh);
  void readNewBoxes();

  Workspace& workspace_;
  TaskBar& tasks_;
  PageListModel model_;
  PageEditor editor_;
  QUndoGroup history_;
  std::map<store::PageId, QUndoStack> histories_;
  std::optional<store::PageId> open_;
  QImage picture_;
  std::map<store::PageId, reading::Page> unsaved_;
  QTimer saveAgain_;
  Worker loader_, boxReader_;
};

}  // namespace penmark::ui
