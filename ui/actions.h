#pragma once

#include <functional>

#include <QAction>
#include <QHBoxLayout>
#include <QLabel>
#include <QPushButton>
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

/// One that wraps.
QLabel* newParagraph(const QString& text, const char* role);

QPushButton* newButton(const QString& text, const char* role, QObject* receiver,
                       const std::function<void()>& onClick);

/// Changes the style of a widget that may be showing.
void setRole(QWidget* widget, const char* role);

/// Side by side. The one at `stretched` takes the spare room.
QHBoxLayout* newRow(const QList<QWidget*>& widgets, int stretched);

/// What an empty view shows.
QWidget* newWelcome(const QString& title, const QString& explanation,
                    const QList<QWidget*>& buttons);

/// "1 word", "2 words".
QString counted(qsizetype count, const QString& noun);

/// "3 Jan" for "2027-01-03".
QString shortDate(const QString& isoDate);

}  // namespace penmark::ui
