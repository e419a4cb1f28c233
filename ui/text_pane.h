#pragma once

#include <QPlainTextEdit>

#include "ui/page_editor.h"

namespace penmark::ui {

/// The page's text. Typing corrects its words, and the cursor selects them.
class TextPane : public QPlainTextEdit {
  Q_OBJECT

 public:
  explicit TextPane(PageEditor& editor);

 protected:
  bool event(QEvent* event) override;
  void changeEvent(QEvent* event) override;

 private:
  /// Where a word's text stands in the pane.
  struct Run {
    reading::Place place;
    int start;
    int end;
  };
  /// Empty if the pane does not hold the page's text.
  std::vector<Run> runsOf(const reading::Page& page) const;
  PageEditor::Selection placeAtCursor(const reading::Page& page) const;
  void showPage();

  PageEditor& editor_;
  /// Set while the pane changes itself or the page, so that neither change echoes back.
  bool busy_ = false;
};

}  // namespace penmark::ui
