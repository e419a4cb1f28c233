#include "ui/word_list_dialog.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QVBoxLayout>

#include "formats/files.h"
#include "formats/word_list.h"
#include "ui/actions.h"

namespace penmark::ui {

WordListDialog::WordListDialog(Workspace& workspace, QWidget* parent) : QDialog(parent) {
  setWindowTitle("Word list");
  auto* explanation = newLabel(
      "These words are offered ahead of the dictionary, for ink and for scans that you open or "
      "read again. They never change the letters as written.",
      "quiet");
  auto* words = new QPlainTextEdit(workspace.wordList());
  words->setPlaceholderText("One word on each line");
  words->setTabChangesFocus(true);
  auto* fault = newLabel({}, "fault");
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  QPushButton* load = buttons->addButton("Load a file…", QDialogButtonBox::ResetRole);
  for (QPushButton* button : {load, buttons->button(QDialogButtonBox::Cancel)})
    button->setProperty("role", "quiet");
  auto* layout = new QVBoxLayout(this);
  for (QWidget* widget : std::initializer_list<QWidget*>{explanation, words, fault, buttons})
    layout->addWidget(widget);
  for (QLabel* label : {explanation, fault}) label->setWordWrap(true);
  resize(440, 460);

  const auto attempt = [fault](const auto& work) {
    try {
      fault->clear();
      work();
    } catch (const formats::FileError& error) {
      fault->setText(error.what());
    }
  };
  connect(load, &QPushButton::clicked, this, [=, this] {
    const QString path = QFileDialog::getOpenFileName(this, "Load a word list", {},
                                                      "Lists (*.txt *.csv *.tsv);;All files (*)");
    if (path.isEmpty()) return;
    attempt([&] {
      QStringList lines;
      for (const auto& entry : formats::readWordList(path))
        lines += QString::fromStdString(entry.spelling);
      words->setPlainText(lines.join('\n'));
    });
  });
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
  connect(buttons, &QDialogButtonBox::accepted, this, [=, this, &workspace] {
    attempt([&] {
      const QString text = words->toPlainText();
      if (!text.trimmed().isEmpty()) formats::parseWordList(text);
      workspace.setWordList(text);
      accept();
    });
  });
}

}  // namespace penmark::ui
