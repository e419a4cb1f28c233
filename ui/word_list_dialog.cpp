#include "ui/word_list_dialog.h"

#include <QPlainTextEdit>

#include "formats/word_list.h"

namespace penmark::ui {

WordListDialog::WordListDialog(Workspace& workspace, QWidget* parent)
    : ListDialog(
          parent, "Word list",
          "These words are offered ahead of the dictionary, for ink and for scans that you open or "
          "read again. They never change the letters as written.",
          workspace.wordList()),
      workspace_(workspace) {
  list().setPlaceholderText("One word on each line");
}

bool WordListDialog::take(const QString& text) {
  if (!text.trimmed().isEmpty()) formats::parseWordList(text);
  workspace_.setWordList(text);
  return true;
}

}  // namespace penmark::ui
