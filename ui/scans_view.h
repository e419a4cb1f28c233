#pragma once

#include "ui/page_view.h"
#include "ui/scan_library.h"
#include "ui/view.h"

class QStackedWidget;

namespace penmark::ui {

class TextPane;

/// Thumbnails, the open page with its boxes, and its words and text.
class ScansView : public View {
  Q_OBJECT

 public:
  explicit ScansView(Workspace& workspace);
  ~ScansView() override;

  ScanLibrary& library() { return library_; }
  PageView& pageView() { return *pageView_; }
  TaskBar& tasks() { return *tasks_; }
  bool unsaved() const override { return library_.unsaved(); }
  bool busy() const override { return tasks_->busy(); }

 private:
  QWidget* makeTools();
  QList<QAction*> makeBoxTools();
  QAction* makeInspector();
  QWidget* makeWelcome();
  QWidget* makeDesk();
  void chooseFiles();
  void chooseExport(const std::vector<store::PageSummary>& pages);
  void removeSelectedPages();
  std::vector<store::PageSummary> selectedPages();
  void showRow(int row);
  void goToNextDoubtful();
  void refresh();

  Workspace& workspace_;
  TaskBar* tasks_;
  ScanLibrary library_;
  QListView* list_;
  PageView* pageView_;
  TextPane* text_;
  QStackedWidget* body_;
  QList<QAction*> needPage_, needWord_;
};

}  // namespace penmark::ui
