#include "ui/actions.h"

#include <QDate>
#include <QStyle>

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

QLabel* newParagraph(const QString& text, const char* role) {
  QLabel* label = newLabel(text, role);
  label->setWordWrap(true);
  return label;
}

QPushButton* newButton(const QString& text, const char* role, QObject* receiver,
                       const std::function<void()>& onClick) {
  auto* button = new QPushButton(QString(text).replace('&', "&&"));
  button->setObjectName(QString(text).remove(u'…'));
  button->setProperty("role", role);
  button->setAutoDefault(false);
  QObject::connect(button, &QPushButton::clicked, receiver, onClick);
  return button;
}

void setRole(QWidget* widget, const char* role) {
  widget->setProperty("role", role);
  widget->style()->unpolish(widget);
  widget->style()->polish(widget);
}

QHBoxLayout* newRow(const QList<QWidget*>& widgets, int stretched) {
  auto* row = new QHBoxLayout;
  for (QWidget* widget : widgets) row->addWidget(widget, row->count() == stretched ? 1 : 0);
  return row;
}

QWidget* newWelcome(const QString& title, const QString& explanation,
                    const QList<QWidget*>& buttons) {
  QHBoxLayout* row = newRow(buttons, -1);
  row->insertStretch(0);
  row->addStretch();
  auto* card = new QFrame;
  card->setProperty("role", "dropzone");
  auto* layout = new QVBoxLayout(card);
  layout->setSpacing(12);
  layout->addStretch();
  layout->addWidget(newLabel(title, "written"), 0, Qt::AlignCenter);
  layout->addWidget(newLabel(explanation, "quiet"), 0, Qt::AlignCenter);
  layout->addLayout(row);
  layout->addStretch();
  return card;
}

QString counted(qsizetype count, const QString& noun) {
  return QString::number(count) + ' ' + noun + (count == 1 ? "" : "s");
}

QString shortDate(const QString& isoDate) {
  return QLocale().toString(QDate::fromString(isoDate, Qt::ISODate), "d MMM");
}

}  // namespace penmark::ui
