#pragma once

#include <QWidget>

#include "ui/workspace.h"

namespace penmark::ui {

/// Shows the workspace's problems until they are dismissed.
QWidget* newProblemBanner(Workspace& workspace);

}  // namespace penmark::ui
