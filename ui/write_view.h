#pragma once

#include "ui/canvas.h"
#include "ui/view.h"
#include "ui/worker.h"
#include "ui/workspace.h"

class QScrollArea;

namespace penmark::ui {

/// The canvas, read each time that the pen lifts, beside the candidates and the text.
class WriteView : public View {
  Q_OBJECT

 public:
  explicit WriteView(Workspace& workspace);

  Canvas& canvas() { return *canvas_; }
  PageEditor& editor() { return editor_; }

  /// Replaces the ink, as a step that can be undone.
  void openInk(const QString& path);
  void saveInk(const QString& path);

 private:
  class InkEdit;
  QWidget* makeTools();
  QWidget* makeWelcome();
  void replaceInk(ink::Ink strokes);
  /// Reads and saves the ink, and then selects the word nearest to `focus`.
  void inkChanged(std::optional<cv::Rect2f> focus);

  Workspace& workspace_;
  PageEditor editor_;
  QUndoStack history_;
  Canvas* canvas_;
  QScrollArea* scroller_;
  QWidget* welcome_;
  /// Only the reader's thread touches it.
  std::shared_ptr<reading::InkMemory> memory_ = std::make_shared<reading::InkMemory>();
  std::vector<reading::Line> savedChoices_;
  /// What the store holds. After the constructor, only the saver's thread touches it.
  std::shared_ptr<const ink::Ink> savedInk_;
  Worker reader_, saver_;
};

}  // namespace penmark::ui
