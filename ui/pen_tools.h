#pragma once

#include <QAction>

#include "ui/ink_surface.h"
#include "ui/workspace.h"

namespace penmark::ui {

struct PenTools {
  QAction* pen;
  QAction* eraser;
  QAction* clickToDraw;
};

/// How the surface is written on. The keys work while `owner` shows.
PenTools newPenTools(QWidget* owner, InkSurface& surface, Workspace& workspace);

}  // namespace penmark::ui
