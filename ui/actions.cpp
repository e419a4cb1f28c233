#include "ui/actions.h"

#include "ui/icons.h"

namespace penmark::ui {

QAction* newAction(QWidget* owner, const ActionSpec& spec, const std::function<void()>& onTrigger) {
  auto* action = new QAction(spec.text, owner);
  const QString name = QString(spec.text).remove(u'…');
  action->setObjectName(name);
  action->setIconText(name);
  if (!spec.icon.isEmpty()) action->setIcon(icon(spec.icon));
  action->setShortcuts(spec.keys);
  const QString hint = spec.hint.isEmpty() ? name : spec.hint;
  action->setToolTip(spec.keys.empty()
                         ? hint
                         : hint + " (" + spec.keys[0].toString(QKeySequence::NativeText) + ")");
  QObject::connect(action, &QAction::triggered, owner, onTrigger);
  owner->addAction(action);
  return action;
}

QToolBar* newToolBar(const QList<QAction*>& actions) {
  auto* bar = new QToolBar;
  bar->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
  bar->setIconSize({24, 24});
  for (QAction* action : actions) {
    if (action == nullptr) {
      bar->addSeparator();
    } else {
      bar->addAction(action);
      bar->widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
    }
  }
  return bar;
}

QLabel* newLabel(const QString& text, const char* role) {
  auto* label = new QLabel(text);
  label->setTextFormat(Qt::PlainText);
  label->setProperty("role", role);
  return label;
}

}  // namespace penmark::ui
