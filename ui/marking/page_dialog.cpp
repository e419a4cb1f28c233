#include "ui/marking/page_dialog.h"

#include <QDialog>
#include <QScreen>
#include <QVBoxLayout>

#include "ui/actions.h"
#include "ui/page_view.h"
#include "ui/theme.h"

namespace penmark::ui {

void showWholePage(const OpenTest& open, classroom::Id sheetId, int question, QWidget* parent) {
  const classroom::Sheet* sheet = open.test().sheet(sheetId);
  if (sheet == nullptr || sheet->file.empty()) return;
  reading::Page page{sheet->size};
  PageEditor::Selection selection;
  std::map<std::string, QColor> tints;
  for (const auto& [index, answer] : sheet->answers) {
    if (!answer.found || open.test().scheme.question(sheet->list, index) == nullptr) continue;
    if (index == question) selection = {page.lines.size(), 0};
    const classroom::Verdict verdict = open.test().verdictOf(*sheet, index);
    const std::string label = std::to_string(index + 1) + ' ' + signOf(verdict).toStdString();
    page.lines.push_back({{{.box = answer.area, .written = label}}});
    tints[label] = colourOf(verdict, lightColours());
  }
  PageEditor editor;
  QDialog dialog(parent);
  const classroom::Pupil* pupil = classroom::findPupil(open.roster(), sheet->pupil);
  dialog.setWindowTitle(QString::fromStdString((pupil != nullptr ? pupil->name + " – " : "") +
                                               classroom::labelOf(*sheet)));
  auto* view = new PageView(editor);
  view->setEditable(false);
  view->setLabeller([&tints](const reading::Word& word) {
    return PageView::Label{QString::fromStdString(word.written), tints[word.written]};
  });
  open.workspace().attempt(
      [&] { view->setPicture(jobs::loadUpright(open.workspace().store(), *sheet)); });
  (new QVBoxLayout(&dialog))->addWidget(view);
  newAction(&dialog, {"Close", {}, {Qt::Key_Space}}, [&dialog] { dialog.accept(); });
  dialog.resize(QSize(760, 1060).boundedTo(parent->screen()->availableSize() * 0.92));
  dialog.setModal(true);
  dialog.show();
  editor.open(std::move(page), nullptr);
  editor.select(selection);
  dialog.exec();
}

}  // namespace penmark::ui
