#pragma once

#include <functional>

#include <QAction>
#include <QLabel>
#include <QToolBar>

namespace penmark::ui {

struct ActionSpec {
  /// Also its object name, without the ellipsis.
  QString text;
  QString icon = {};
  QList<QKeySequence> keys = {};
  QString hint = {};
};

/// An action whose keys work while `owner` shows. The tool tip names the first key.
QAction* newAction(QWidget* owner, const ActionSpec& spec, const std::function<void()>& onTrigger);

/// Undo and redo for a QUndoStack or a QUndoGroup.
template <typename History>
std::pair<QAction*, QAction*> newUndoActions(QWidget* owner, History* history) {
  QAction* undo =
      newAction(owner, {"Undo", "undo", {Qt::CTRL | Qt::Key_Z}}, [history] { history->undo(); });
  QAction* redo =
      newAction(owner, {"Redo", "redo", {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
                [history] { history->redo(); });
  undo->setEnabled(history->canUndo());
  redo->setEnabled(history->canRedo());
  QObject::connect(history, &History::canUndoChanged, undo, &QAction::setEnabled);
  QObject::connect(history, &History::canRedoChanged, redo, &QAction::setEnabled);
  return {undo, redo};
}

/// Icons with their names under them. A null action is a separator.
QToolBar* newToolBar(const QList<QAction*>& actions);

/// A label that shows text as it is, never as markup. `role` picks its style in the style sheet.
QLabel* newLabel(const QString& text, const char* role);

}  // namespace penmark::ui
