#include "ui/key_dialog.h"

#include <QLabel>
#include <QPlainTextEdit>
#include <QVBoxLayout>

#include "formats/dictionary_files.h"
#include "formats/files.h"
#include "formats/word_list.h"
#include "ui/actions.h"

namespace penmark::ui {
namespace {

constexpr size_t kMostWarnings = 4;

struct WordNotes {
  QString text;
  bool warns = true;
};

WordNotes notesOn(const QString& text, const classroom::Roster& roster,
                  const reading::Engine& engine, KeyDialog::Use use) {
  if (text.trimmed().isEmpty()) return {{}, false};
  try {
    const classroom::Key key = formats::parseKey(text);
    QStringList counts;
    for (const classroom::WordList& list : key)
      counts += counted(std::ssize(list.questions), "word") +
                (list.group.empty() ? "" : " for " + QString::fromStdString(list.group));
    QStringList lines{counts.join(", ") + ", from “" + key[0].questions[0].answer.c_str() +
                      "” to “" + key.back().questions.back().answer.c_str() + "”."};
    std::vector<std::string> warnings =
        classroom::warningsAbout(key, roster, engine.vocabulary({}));
    if (use == KeyDialog::Use::kPractice)
      std::ranges::move(formats::warningsAboutHomophones(key), std::back_inserter(warnings));
    for (const std::string& warning :
         std::span(warnings).first(std::min(warnings.size(), kMostWarnings)))
      lines += QString::fromStdString(warning);
    if (warnings.size() > kMostWarnings)
      lines += QString("And %1 more.").arg(warnings.size() - kMostWarnings);
    return {lines.join('\n'), !warnings.empty()};
  } catch (const formats::FileError& error) {
    return {error.what()};
  }
}

}  // namespace

KeyDialog::KeyDialog(QWidget* parent, const QString& title, School& school,
                     const classroom::Key& key, Use use)
    : ListDialog(parent, title,
                 "The words in order, one on each line; colour|color allows both. For clues, "
                 "sentences or groups, paste a table headed word, clue, sentence, group.",
                 key.empty() ? "" : formats::keyText(key)),
      school_(school),
      use_(use),
      notes_(newParagraph({}, "quiet")),
      warnedOf_(list().toPlainText()),
      checker_(school.workspace().problemReporter()) {
  notes_->setObjectName("notes");
  below().addWidget(notes_);
  list().setPlaceholderText("friend\nbecause\ncolour|color");
  list().setFocus();
  connect(&list(), &QPlainTextEdit::textChanged, this, &KeyDialog::checkWords);
  checkWords();
}

void KeyDialog::checkWords() {
  checker_.runLatest([this, text = list().toPlainText(), roster = school_.roster(),
                      recogniser = school_.workspace().recogniser()] {
    return [this, notes = notesOn(text, roster, recogniser.engine(), use_)] {
      notes_->setText(notes.text);
      setRole(notes_, notes.warns ? "warning" : "quiet");
    };
  });
}

bool KeyDialog::take(const QString& text) {
  classroom::Key key = formats::parseKey(text);
  // A slip in the key marks the whole class wrong, so it takes a second OK.
  if (std::exchange(warnedOf_, text) != text &&
      notesOn(text, school_.roster(), school_.workspace().recogniser().engine(), use_).warns)
    throw formats::FileError(
        "Look at the notes above. If the words are as you mean them, press OK again.");
  takeKey(std::move(key));
  return true;
}

}  // namespace penmark::ui
