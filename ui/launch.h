#pragma once

#include <QStringList>

namespace penmark::ui {

/// Opens the window on the user's store, with the files in it, and runs until it closes.
/// Needs a QApplication. Returns the exit status.
int launch(const QStringList& files, bool forgetPin);

}  // namespace penmark::ui
