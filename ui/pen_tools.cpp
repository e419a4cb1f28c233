#include "ui/pen_tools.h"

#include <QActionGroup>

#include "ui/actions.h"

namespace penmark::ui {

PenTools newPenTools(QWidget* owner, InkSurface& surface, Workspace& workspace) {
  const PenTools tools{
      newAction(owner, {"Pen", "pen", {Qt::Key_P}}, [&surface] { surface.setErasing(false); }),
      newAction(owner, {"Eraser", "eraser", {Qt::Key_E}, "Rub out whole strokes"},
                [&surface] { surface.setErasing(true); }),
      newAction(owner,
                {"Click to draw",
                 "trackpad",
                 {Qt::Key_T},
                 "For trackpads: one click starts a stroke and the next ends it"},
                [] {})};
  auto* group = new QActionGroup(owner);
  for (QAction* tool : {tools.pen, tools.eraser}) group->addAction(tool)->setCheckable(true);
  tools.pen->setChecked(true);
  tools.clickToDraw->setCheckable(true);
  QObject::connect(tools.clickToDraw, &QAction::toggled, &surface.input(),
                   &PenInput::setClickToDraw);
  tools.clickToDraw->setChecked(workspace.store().setting("click-to-draw").toBool());
  QObject::connect(tools.clickToDraw, &QAction::triggered, owner,
                   [&workspace](bool on) { workspace.remember("click-to-draw", on); });
  return tools;
}

}  // namespace penmark::ui
