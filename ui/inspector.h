#pragma once

#include <QDialog>
#include <QLabel>
#include <QPushButton>

#include "ui/worker.h"
#include "ui/workspace.h"

namespace penmark::ui {

/// A window beside a view, which shows how its selected word or its page was read.
class Inspector : public QDialog {
 public:
  /// Upright. Null if there is nothing to show.
  struct Subject {
    QImage picture = {};
    bool wholePage = false;
    ink::Ink strokes = {};
  };
  Inspector(Workspace& workspace, std::function<Subject()> subject, QWidget* view);

  /// For the view's menu and tools.
  QAction* opener() const { return opener_; }
  /// Does nothing while it is hidden.
  void refresh();
  const QImage& picture() const { return picture_; }
  void save(const QString& path);

 private:
  Workspace& workspace_;
  std::function<Subject()> subject_;
  QImage picture_;
  QAction* opener_;
  QLabel* shown_;
  QPushButton* save_;
  Worker worker_;
};

}  // namespace penmark::ui
