#pragma once

#include <QIcon>

namespace penmark::ui {

/// Makes the icons, style sheet and samples available under ":/".
void linkWindowFiles();

/// A drawing from resources/icons, in the text colour of whichever theme is in force.
QIcon icon(const QString& name);

}  // namespace penmark::ui
