#pragma once

#include <deque>

#include <QTimer>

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
  /// A pupil has a canvas of their own, which learns their hand.
  explicit WriteView(Workspace& workspace, classroom::Id pupil = 0);

  Canvas& canvas() { return *canvas_; }
  PageEditor& editor() { return editor_; }

  bool unsaved() const override { return saveAgain_.isActive(); }

  /// Replaces the ink, as a step that can be undone.
  void openInk(const QString& path);
  void saveInk(const QString& path);

 private:
  class InkEdit;
  QWidget* makeTools();
  QWidget* makeWelcome();
  void replaceInk(ink::Ink strokes);
  void saveChoices();
  /// Opened by the saver's thread, and for it alone.
  store::Store& saversStore();
  void storeChoices();
  void storeWords();
  void storeInk(const std::shared_ptr<const ink::Ink>& strokes);
  /// Gives the pupil's library the ink in the box. An empty word takes it away.
  void learn(const std::string& word, const cv::Rect2f& box);
  /// Reads and saves the ink, and then selects the word nearest to `focus`.
  void inkChanged(std::optional<cv::Rect2f> focus);

  Workspace& workspace_;
  classroom::Id pupil_;
  store::PageId page_;
  PageEditor editor_;
  QUndoStack history_;
  Canvas* canvas_;
  QScrollArea* scroller_;
  QWidget* welcome_;
  /// Only the reader's thread touches these two.
  reading::WordLibrary library_;
  std::shared_ptr<reading::InkMemory> memory_ = std::make_shared<reading::InkMemory>();
  reading::Line savedChoices_;
  /// What the store holds. After the constructor, only the saver's thread touches it.
  std::shared_ptr<const ink::Ink> savedInk_;
  /// Words for the pupil's library that the store lacks. Only the saver's thread touches it.
  std::deque<std::pair<std::string, ink::Ink>> unsavedWords_;
  std::optional<store::Store> saversStore_;
  QTimer saveAgain_;
  Worker reader_, saver_, warmer_;
};

}  // namespace penmark::ui
