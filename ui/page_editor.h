#pragma once

#include <functional>

#include <QObject>
#include <QUndoStack>

#include "reading/page.h"

namespace penmark::ui {

/// The page under review and its selected word, which the picture, the text and the candidates
/// all show. Edits go on the undo stack.
class PageEditor : public QObject {
  Q_OBJECT

 public:
  using Selection = std::optional<reading::Place>;

  const reading::Page& page() const { return page_; }
  Selection selection() const { return selection_; }
  /// Null if nothing is selected.
  const reading::Word* word() const { return selection_ ? &page_.at(*selection_) : nullptr; }

  /// Shows another page, with the history of its edits.
  void open(reading::Page page, QUndoStack* history);
  /// Changes the page without an undo step, as when the engine has read more of it.
  void replace(reading::Page page, Selection selection);
  void select(Selection selection);

  /// `change` gets a copy of the page, and returns what to select. With `joinsLast`, a run of edits
  /// of one name and word is one undo step.
  void edit(const QString& name, const std::function<Selection(reading::Page&)>& change,
            bool joinsLast = false);
  /// The same, for the selected word if there is one.
  void editSelected(const QString& name,
                    const std::function<Selection(reading::Page&, reading::Place)>& change,
                    bool joinsLast = false);

  void takeCandidate(size_t index);
  void confirm();
  void selectNeighbour(int step);
  /// The next one after the selection. False if there is none up to the page's end.
  bool selectNextDoubtful();

 Q_SIGNALS:
  /// The page or the selection is different.
  void changed();
  /// The page is different, and should be saved.
  void edited();

 private:
  reading::Page page_;
  Selection selection_;
  QUndoStack* history_ = nullptr;
};

}  // namespace penmark::ui
