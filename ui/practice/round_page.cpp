#include "ui/practice/round_page.h"

#include <QVBoxLayout>

#include "formats/text.h"
#include "ui/actions.h"
#include "ui/icons.h"
#include "ui/pen_tools.h"

namespace penmark::ui {

using classroom::Prompt;
using classroom::Verdict;

RoundPage::RoundPage(Workspace& workspace, Voice& voice)
    : workspace_(workspace),
      voice_(voice),
      progress_(new QProgressBar),
      message_(newParagraph({}, "cheer")),
      prompt_(newParagraph({}, "clue")),
      tiles_(new SpellingTiles),
      box_(new AnswerBox),
      typed_(new QLineEdit),
      hear_(newButton("Hear it again", "quiet", this, [this] { speak(); })),
      giveUp_(newButton("I don't know", "quiet", this,
                        [this] { take(classroom::attemptInText(*round_.current(), "")); })),
      go_(newButton("Go", "big", this, [this] { goOn(); })),
      slow_(new QCheckBox("Slowly")),
      tools_(makeTools()),
      judge_([this](const QString& message) {
        Q_EMIT workspace_.problem(message);
        enter(Stage::kWriting);
      }) {
  progress_->setTextVisible(false);
  progress_->setAccessibleName("Words done");
  message_->setObjectName("message");
  prompt_->setObjectName("prompt");
  prompt_->setMinimumHeight(tiles_->height());
  hear_->setIcon(icon("speaker"));
  typed_->setObjectName("typed");
  typed_->setAccessibleName("Type the word");
  typed_->setPlaceholderText("Type the word");
  typed_->setMaxLength(classroom::kLongestAnswer);
  typed_->setAlignment(Qt::AlignCenter);
  typed_->setInputMethodHints(Qt::ImhNoPredictiveText | Qt::ImhNoAutoUppercase);
  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(10);
  layout->addWidget(progress_);
  for (QLabel* label : {message_, prompt_}) {
    label->setAlignment(Qt::AlignCenter);
    layout->addWidget(label);
  }
  layout->addWidget(tiles_);
  layout->addWidget(box_, 1);
  layout->addLayout(newRow({tools_, new QWidget, typed_, hear_, slow_, giveUp_, go_}, 1));
  newAction(this, {"Go on", {}, {Qt::Key_Return, Qt::Key_Enter}}, [this] {
    go_->click();
  })->setAutoRepeat(false);
  connect(box_, &InkSurface::inkChanged, this, [this] { enter(stage_); });
  connect(typed_, &QLineEdit::textChanged, this, [this] { enter(stage_); });
  connect(slow_, &QCheckBox::toggled, this, &RoundPage::speak);
  // The first reading compiles the network's kernels, so it is best done before anyone waits.
  judge_.run([recogniser = workspace.recogniser()] {
    classroom::attemptInInk(recogniser.engine(), {"l", {"l"}}, {{{0, 0}, {0, 40}, {30, 40}}},
                            classroom::Input::kPen);
    return Worker::Then();
  });
}

QWidget* RoundPage::makeTools() {
  // The box owns them, so that they are off whenever it is.
  const PenTools tools = newPenTools(box_, *box_, workspace_);
  pen_ = tools.pen;
  return newToolBar(
      {tools.pen, tools.eraser, tools.clickToDraw, nullptr,
       newAction(box_, {"Undo", "undo", {QKeySequence::Undo}}, [this] { box_->undo(); }),
       newAction(box_, {"Clear", "delete", {Qt::Key_Delete}}, [this] {
         box_->rubOutAll();
         pen_->trigger();
       })});
}

void RoundPage::play(classroom::Id pupil, classroom::Round round) {
  pupil_ = pupil;
  round_ = std::move(round);
  ask();
}

Prompt RoundPage::prompt() const {
  const Prompt chosen = round_.plan().prompt;
  const bool possible = chosen == Prompt::kDictation
                            ? voice_.trouble().isEmpty()
                            : !classroom::hintFor(*round_.current()).empty();
  return possible ? chosen : Prompt::kLookAndCover;
}

void RoundPage::ask() {
  if (round_.current() == nullptr) return Q_EMIT finished();
  stage_ = Stage::kLooking;
  box_->reset();
  typed_->clear();
  pen_->trigger();
  if (prompt() == Prompt::kLookAndCover) {
    const bool mute = round_.plan().prompt == Prompt::kDictation;
    tell(mute ? voice_.trouble() + " Look at the word instead."
              : "Look at the word and say it. Then cover it.",
         "cheer");
    return enter(Stage::kLooking);
  }
  tell(prompt() == Prompt::kDictation ? "Listen, then write the word."
                                      : "Which word is it? Write it in the box.",
       "cheer");
  enter(Stage::kWriting);
  speak();
}

void RoundPage::speak() {
  if (stage_ != Stage::kWriting || prompt() != Prompt::kDictation) return;
  const classroom::Question& question = *round_.current();
  const QString word = QString::fromStdString(question.spellings[0]) + ". ";
  const QString context =
      QString::fromStdString(question.sentence.empty() ? question.clue : question.sentence);
  voice_.say(
      word + (context.isEmpty() ? "" : context + (context.back().isPunct() ? " " : ". ")) + word,
      slow_->isChecked());
}

void RoundPage::enter(Stage stage) {
  stage_ = stage;
  const bool writing = stage == Stage::kWriting;
  const bool asking = stage != Stage::kFeedback && round_.current() != nullptr;
  if (asking) {
    const classroom::Question& question = *round_.current();
    const bool looking = stage == Stage::kLooking;
    prompt_->setText(
        QString::fromStdString(looking ? question.answer.substr(0, question.answer.find('|'))
                                       : classroom::hintFor(question)));
    setRole(prompt_, looking ? "word" : "clue");
  }
  progress_->setRange(0, static_cast<int>(round_.plan().words.size()));
  progress_->setValue(static_cast<int>(round_.wordsDone()));
  prompt_->setVisible(stage != Stage::kFeedback);
  tiles_->setVisible(stage == Stage::kFeedback);
  box_->setEnabled(writing);
  tools_->setEnabled(writing);
  typed_->setVisible(writing && round_.mayType());
  for (QWidget* sound : std::initializer_list<QWidget*>{hear_, slow_})
    sound->setVisible(writing && asking && prompt() == Prompt::kDictation);
  giveUp_->setVisible(writing);
  go_->setText(stage == Stage::kLooking    ? "Cover it"
               : stage == Stage::kFeedback ? "Next"
                                           : "Check");
  go_->setEnabled(writing ? !box_->strokes().empty() || !typed_->text().trimmed().isEmpty()
                          : stage != Stage::kChecking);
}

void RoundPage::goOn() {
  if (stage_ == Stage::kFeedback) return ask();
  if (stage_ == Stage::kWriting) return check();
  tell("Now write it from memory.", "cheer");
  enter(Stage::kWriting);
}

void RoundPage::check() {
  voice_.say({}, false);
  if (!typed_->text().trimmed().isEmpty())
    return take(classroom::attemptInText(*round_.current(),
                                         formats::plainLetters(typed_->text().simplified())));
  enter(Stage::kChecking);
  judge_.runLatest([this, question = *round_.current(), strokes = box_->strokes(),
                    input = box_->inputUsed(), recogniser = workspace_.recogniser()] {
    return
        [this, attempt = classroom::attemptInInk(recogniser.engine(), question, strokes, input)] {
          if (stage_ == Stage::kChecking && isVisible()) take(attempt);
        };
  });
}

void RoundPage::take(classroom::Attempt attempt) {
  if (!workspace_.attempt(
          [&] { jobs::recordAttempt(workspace_.store(), pupil_, round_, attempt); }))
    return enter(Stage::kWriting);
  if (!attempt.decisive()) {
    box_->reset();
    tell(round_.mayType() ? "I still can't read it. You can type it, or write it again."
                          : "I couldn't quite read that. Please write it again.",
         "retry");
    enter(Stage::kWriting);
    if (round_.mayType()) typed_->setFocus();
  } else {
    const bool right = attempt.verdict == Verdict::kRight;
    const bool unclear = !classroom::unclearLetters({&attempt, 1}).empty();
    tell(right ? (unclear ? "✓ Right! Try to make the letters with a ? clearer." : "✓ Right!")
         : attempt.written.empty() ? "This is how it is spelt."
                                   : "Not quite. This is how it is spelt.",
         right ? "praise" : "cheer");
    tiles_->present(attempt);
    box_->showMarks(attempt);
    enter(Stage::kFeedback);
  }
  Q_EMIT answered(attempt);
}

void RoundPage::tell(const QString& message, const char* role) {
  message_->setText(message);
  setRole(message_, role);
}

void RoundPage::hideEvent(QHideEvent* /*event*/) {
  voice_.say({}, false);
}

}  // namespace penmark::ui
