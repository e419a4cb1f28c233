#include "ui/text_pane.h"

#include <QKeyEvent>
#include <QScopedValueRollback>

#include "reading/typed_text.h"
#include "ui/theme.h"

namespace penmark::ui {

TextPane::TextPane(PageEditor& editor) : editor_(editor) {
  setAccessibleName("Text");
  setUndoRedoEnabled(false);
  setTabChangesFocus(true);
  setAcceptDrops(false);
  setReadOnly(true);
  connect(&editor, &PageEditor::changed, this, &TextPane::showPage);
  connect(document(), &QTextDocument::contentsChanged, this, [this] {
    if (busy_) return;
    const QScopedValueRollback typing(busy_, true);
    editor_.edit(
        "Type",
        [this](reading::Page& page) {
          reading::applyTypedText(page, toPlainText().toStdString());
          return placeAtCursor(page);
        },
        /*joinsLast=*/true);
  });
  connect(this, &QPlainTextEdit::cursorPositionChanged, this, [this] {
    if (busy_) return;
    const QScopedValueRollback moving(busy_, true);
    if (const auto place = placeAtCursor(editor_.page())) editor_.select(place);
  });
}

bool TextPane::event(QEvent* event) {
  // Undo belongs to the whole page, and Enter settles a word: lines come from the paper.
  if (auto* key = dynamic_cast<QKeyEvent*>(event)) {
    if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo) ||
        key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) {
      event->ignore();
      return false;
    }
  }
  return QPlainTextEdit::event(event);
}

void TextPane::changeEvent(QEvent* event) {
  {
    const QScopedValueRollback restyling(busy_, true);
    QPlainTextEdit::changeEvent(event);
  }
  if (event->type() == QEvent::PaletteChange) showPage();
}

std::vector<TextPane::Run> TextPane::runsOf(const reading::Page& page) const {
  const QString text = toPlainText();
  const auto isGap = [&](int index) {
    return index >= text.size() || QStringView(u" \t\n").contains(text[index]);
  };
  std::vector<Run> runs;
  int next = 0;
  for (const auto& [token, place] : reading::tokensOf(page)) {
    while (next < text.size() && isGap(next)) ++next;
    const int start = next;
    while (!isGap(next)) ++next;
    if (text.mid(start, next - start) != QString::fromStdString(token)) return {};
    if (runs.empty() || runs.back().place != place) runs.push_back({place, start, next});
    runs.back().end = next;
  }
  return text.mid(next).trimmed().isEmpty() ? runs : std::vector<Run>();
}

PageEditor::Selection TextPane::placeAtCursor(const reading::Page& page) const {
  const int position = textCursor().position();
  for (const Run& run : runsOf(page)) {
    if (position >= run.start && position <= run.end) return run.place;
  }
  return editor_.selection();
}

void TextPane::showPage() {
  const bool fromPane = busy_;
  const QScopedValueRollback showing(busy_, true);
  const reading::Page& page = editor_.page();
  setReadOnly(page.lines.empty());
  if (!fromPane && runsOf(page).empty())
    setPlainText(QString::fromStdString(page.text()).chopped(page.lines.empty() ? 0 : 1));

  QList<QTextEdit::ExtraSelection> marks;
  QTextCursor selected;
  // Outside an edit block, each cursor that moves has its line laid out.
  QTextCursor(document()).beginEditBlock();
  for (const Run& run : runsOf(page)) {
    const reading::Word& word = page.at(run.place);
    QTextEdit::ExtraSelection mark{QTextCursor(document()), {}};
    mark.cursor.setPosition(run.start);
    mark.cursor.setPosition(run.end, QTextCursor::KeepAnchor);
    if (word.doubtful()) mark.format.setBackground(withAlpha(colourOf(word), 55));
    if (word.corrected || word.kind == reading::Kind::kPrinted)
      mark.format.setForeground(colourOf(word));
    if (!word.inDictionary && !word.corrected) {
      mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
      mark.format.setUnderlineColor(colours().unlisted);
    }
    if (run.place == editor_.selection()) {
      mark.format.setBackground(withAlpha(colours().accent, 80));
      selected = mark.cursor;
    }
    if (!mark.format.isEmpty()) marks += mark;
  }
  QTextCursor(document()).endEditBlock();
  // Selected, so that typing replaces the word.
  if (!fromPane && !selected.isNull()) setTextCursor(selected);
  setExtraSelections(marks);
}

}  // namespace penmark::ui
