#pragma once

#include <QWidget>

#include "store/store.h"

/// Small dialogs that wait for the user. Their text is plain.
namespace penmark::ui {

void inform(QWidget* parent, const QString& text);

/// True if the button called `action` is pressed. Enter cancels.
bool confirm(QWidget* parent, const QString& text, const QString& action);

/// True if changes that the store has refused so far may be lost.
bool confirmLosingChanges(QWidget* parent);

/// Each filter is like "PDF (*.pdf)", and gives the name its extension. Empty if cancelled.
QString askWhereToSave(QWidget* parent, const QString& suggested, const QStringList& filters);

/// For a file dialog that opens scans.
QString scanFilter();

/// False if cancelled. Throws StoreError if the PIN will not do.
bool askForNewPin(QWidget* parent, store::Store& store);

}  // namespace penmark::ui
