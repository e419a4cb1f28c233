#include "ui/practice/pupil_window.h"

#include <QCloseEvent>
#include <QInputDialog>
#include <QScreen>
#include <QVBoxLayout>

#include "classroom/test.h"
#include "store/pin.h"
#include "ui/actions.h"
#include "ui/icons.h"
#include "ui/problem_banner.h"
#include "ui/questions.h"

namespace penmark::ui {

PupilWindow::PupilWindow(School& school, std::unique_ptr<Voice> voice)
    : school_(school),
      voice_(std::move(voice)),
      pages_(new QStackedWidget),
      greeting_(newLabel({}, "written")),
      back_(newButton("Back", "quiet", this,
                      [this] {
                        if (mayLeavePage())
                          pages_->currentWidget() == home_ ? showPage(names_) : goHome();
                      })),
      names_(makeNames()),
      home_(new HomePage(*voice_)),
      round_(new RoundPage(school.workspace(), *voice_)),
      summary_(new SummaryPage([this] { goHome(); })),
      loader_(school.workspace().problemReporter()) {
  setWindowTitle("Penmark practice");
  setWindowIcon(QIcon(":/icons/penmark.svg"));
  for (QWidget* page : std::initializer_list<QWidget*>{names_, home_, round_, summary_})
    pages_->addWidget(page);
  QPushButton* teacher = newButton("Teacher", "quiet", this, [this] { askForPin(); });
  teacher->setIcon(icon("lock"));
  greeting_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  QHBoxLayout* top = newRow({greeting_, back_, teacher}, 0);
  top->setContentsMargins(9, 0, 9, 0);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(20, 16, 20, 12);
  layout->addLayout(top);
  layout->addWidget(pages_, 1);
  layout->addWidget(newProblemBanner(school.workspace()));
  if (!restoreGeometry(school.workspace().store().setting("window").toByteArray()))
    resize(QSize(1100, 760).boundedTo(screen()->availableSize()));

  connect(home_, &HomePage::roundWanted, this,
          [this](const classroom::WordList& list, classroom::Prompt prompt) {
            school_.workspace().attempt([&] {
              play(jobs::startRound(school_.workspace().store(), pupil_.id, record_, list, prompt));
            });
          });
  connect(home_, &HomePage::unfinishedWanted, this, [this] {
    if (record_.unfinished) play(*record_.unfinished);
  });
  connect(home_, &HomePage::freeWritingWanted, this, [this] {
    school_.workspace().attempt([this] {
      writing_ = new WriteView(school_.workspace(), pupil_.id);
      pages_->addWidget(writing_);
      showPage(writing_);
    });
  });
  connect(round_, &RoundPage::answered, this,
          [this](const classroom::Attempt& attempt) { record_.attempts.push_back(attempt); });
  connect(round_, &RoundPage::finished, this, [this] {
    summary_->present(round_->round(), record_.attempts);
    showPage(summary_);
  });
  showPage(names_);
}

QWidget* PupilWindow::makeNames() {
  auto* names = new QListWidget;
  names->setObjectName("names");
  names->setAccessibleName("Pick your name");
  names->setProperty("role", "names");
  names->setFlow(QListWidget::LeftToRight);
  names->setWrapping(true);
  names->setResizeMode(QListWidget::Adjust);
  for (const classroom::Pupil& pupil : school_.roster()) {
    auto* item = new QListWidgetItem(QString::fromStdString(pupil.name), names);
    item->setData(Qt::UserRole, qlonglong{pupil.id});
    item->setTextAlignment(Qt::AlignCenter);
    item->setSizeHint({236, 72});
  }
  names->sortItems();
  for (const auto chosen : {&QListWidget::itemClicked, &QListWidget::itemActivated}) {
    connect(names, chosen, this, [this](const QListWidgetItem* item) {
      pupil_ = *classroom::findPupil(school_.roster(), item->data(Qt::UserRole).toLongLong());
      goHome();
    });
  }
  return names;
}

bool PupilWindow::mayLeavePage() {
  return writing_ == nullptr || !writing_->unsaved() || confirmLosingChanges(this);
}

void PupilWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(mayLeavePage());
}

void PupilWindow::showPage(QWidget* page) {
  pages_->setCurrentWidget(page);
  page->setFocus();
  if (page != writing_) delete writing_;
  greeting_->setText(page == names_ ? "Who is practising?" : QString::fromStdString(pupil_.name));
  back_->setVisible(page != names_);
  back_->setText(page == home_ ? "Someone else's turn" : "Back");
}

void PupilWindow::goHome() {
  loader_.runLatest(
      [this, pupil = pupil_, classId = school_.classId(), path = school_.workspace().storePath()] {
        return [this, record = jobs::loadPractice(store::Store(path), classId, pupil)] {
          record_ = record;
          home_->present(record_);
          showPage(home_);
        };
      });
}

void PupilWindow::play(classroom::Round round) {
  round_->play(pupil_.id, std::move(round));
  showPage(round_);
}

void PupilWindow::askForPin() {
  constexpr int kFreeGuesses = 3;
  constexpr int kPauseMilliseconds = 30'000;
  if (!pinPause_.hasExpired())
    return inform(this, "That was too many wrong PINs. Try again in half a minute.");
  school_.workspace().attempt([this] {
    const store::Store& store = school_.workspace().store();
    bool given = true;
    const QString pin = store::hasPin(store)
                            ? QInputDialog::getText(this, "Leave pupil mode", "Teacher's PIN",
                                                    QLineEdit::Password, {}, &given)
                            : "";
    if (!given) return;
    if (store::isPin(store, pin)) {
      if (mayLeavePage()) Q_EMIT unlocked();
      return;
    }
    if (++wrongPins_ >= kFreeGuesses) pinPause_.setRemainingTime(kPauseMilliseconds);
    inform(this, "That is not the PIN.");
  });
}

}  // namespace penmark::ui
