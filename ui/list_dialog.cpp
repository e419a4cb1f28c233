#include "ui/list_dialog.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include "formats/files.h"
#include "formats/list_text.h"
#include "ui/actions.h"

namespace penmark::ui {

ListDialog::ListDialog(QWidget* parent, const QString& title, const QString& explanation,
                       const QString& text)
    : QDialog(parent),
      list_(new QPlainTextEdit(text)),
      fault_(newParagraph({}, "fault")),
      above_(new QVBoxLayout),
      below_(new QVBoxLayout) {
  setWindowTitle(title);
  list_->setObjectName("list");
  list_->setAccessibleName(title);
  list_->setTabChangesFocus(true);
  list_->setLineWrapMode(QPlainTextEdit::NoWrap);
  list_->setTabStopDistance(150);
  fault_->setObjectName("fault");
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  QPushButton* load = buttons->addButton("Load a file…", QDialogButtonBox::ResetRole);
  for (QPushButton* button : {load, buttons->button(QDialogButtonBox::Cancel)})
    button->setProperty("role", "quiet");
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(above_);
  layout->addWidget(newParagraph(explanation, "quiet"));
  layout->addWidget(list_, 1);
  layout->addLayout(below_);
  layout->addWidget(fault_);
  layout->addWidget(buttons);
  resize(540, 600);

  connect(load, &QPushButton::clicked, this, [this] {
    const QString path = QFileDialog::getOpenFileName(this, "Load a list", {},
                                                      "Lists (*.txt *.csv *.tsv);;All files (*)");
    if (path.isEmpty()) return;
    attempt(
        [&] { formats::naming(path, [&] { list_->setPlainText(formats::readListText(path)); }); });
  });
  newAction(this, {"Accept", {}, {Qt::CTRL | Qt::Key_Return}},
            [buttons] { buttons->button(QDialogButtonBox::Ok)->click(); });
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this, [this] {
    attempt([this] {
      if (take(list_->toPlainText())) accept();
    });
  });
}

void ListDialog::showEvent(QShowEvent* event) {
  QDialog::showEvent(event);
  // Fields are added above the list after it is made, which would put them last.
  QList<QWidget*> fields = findChildren<QWidget*>(QString(), Qt::FindDirectChildrenOnly);
  fields.removeIf([](const QWidget* field) { return field->focusPolicy() == Qt::NoFocus; });
  std::ranges::stable_sort(fields, {}, [](const QWidget* field) {
    return std::pair{field->geometry().center().y() / 8, field->x()};
  });
  for (QPushButton* button : findChild<QDialogButtonBox*>()->findChildren<QPushButton*>())
    fields += button;
  for (qsizetype index = 1; index < fields.size(); ++index)
    setTabOrder(fields[index - 1], fields[index]);
}

void ListDialog::attempt(const std::function<void()>& work) {
  try {
    fault_->clear();
    work();
  } catch (const std::exception& error) {
    fault_->setText(error.what());
  }
}

}  // namespace penmark::ui
