#include "ui/practice/attempts_page.h"

#include <ranges>

#include <QCheckBox>
#include <QGridLayout>

#include "ui/actions.h"
#include "ui/marking/open_test.h"

namespace penmark::ui {

AttemptsPage::AttemptsPage(School& school)
    : school_(school),
      pupils_(new Table("Practising pupils")),
      table_(new Table("Attempts")),
      replay_(new InkReplay),
      tiles_(new SpellingTiles),
      charts_(new ProgressCharts),
      details_(new StrokeDetails),
      loader_(school.workspace().problemReporter()) {
  pupils_->setFixedWidth(180);
  table_->setFixedWidth(410);
  auto* detailed = new QCheckBox("Stroke details");
  detailed->setObjectName("detailed");
  auto* side = new QVBoxLayout;
  side->addWidget(replay_, 1);
  side->addWidget(tiles_);
  side->addLayout(
      newRow({detailed, newButton("Replay", "quiet", this, [this] { replay_->replay(); })}, 0));
  auto* layout = new QGridLayout(this);
  layout->setContentsMargins(0, 8, 0, 0);
  layout->addWidget(pupils_, 0, 0, 2, 1);
  layout->addWidget(table_, 0, 1);
  layout->addLayout(side, 0, 2);
  layout->addWidget(charts_, 1, 1, 1, 2);
  layout->addWidget(details_, 1, 1, 1, 2);
  layout->setRowStretch(0, 3);
  layout->setRowStretch(1, 2);
  details_->hide();
  connect(detailed, &QCheckBox::toggled, this, [this](bool on) {
    charts_->setVisible(!on);
    details_->setVisible(on);
    showAttempt();
  });
  connect(&school, &School::changed, this, &AttemptsPage::listPupils);
  pupils_->onRowChanged(this, [this] { loadAttempts(); });
  table_->onRowChanged(this, [this] { showAttempt(); });
}

void AttemptsPage::showEvent(QShowEvent* /*event*/) {
  listPupils();
}

void AttemptsPage::listPupils() {
  if (!isVisible()) return;
  TableRows rows;
  for (const classroom::Pupil& pupil : school_.roster())
    rows.push_back({{QString::fromStdString(pupil.name)}});
  pupils_->fill({"Pupil"}, std::move(rows));
  loadAttempts();
}

void AttemptsPage::loadAttempts() {
  const int row = pupils_->row();
  loader_.runLatest(
      [this, pupil = row >= 0 && row < std::ssize(school_.roster()) ? school_.roster()[row].id : 0,
       path = school_.workspace().storePath()] {
        return [this, attempts = store::Store(path).practice().attempts(pupil)] {
          attempts_ = attempts;
          listAttempts();
        };
      });
}

void AttemptsPage::listAttempts() {
  TableRows rows;
  for (const classroom::Attempt& attempt : attempts_ | std::views::reverse) {
    const QString note = !attempt.decisive() ? "not read"
                         : attempt.input == classroom::Input::kKeyboard && !attempt.written.empty()
                             ? "typed"
                             : "";
    rows.push_back(
        {{QString::fromStdString(attempt.time).chopped(3).replace('T', ' '), colours().quiet},
         {QString::fromStdString(attempt.word)},
         {signOf(attempt.verdict) + ' ' + QString::fromStdString(attempt.written) +
              (note.isEmpty() ? "" : " (" + note + ')'),
          colourOf(attempt.verdict)}});
  }
  table_->fill({"When", "Word", "Written"}, std::move(rows));
  table_->setColumnWidth(0, 135);
  table_->selectRow(0);
  charts_->present(attempts_);
  showAttempt();
}

void AttemptsPage::showAttempt() {
  constexpr size_t kMostCompared = 5;
  const int row = table_->row();
  const auto chosen =
      row >= 0 && row < std::ssize(attempts_) ? attempts_.rbegin() + row : attempts_.rend();
  classroom::Attempt attempt = chosen != attempts_.rend() ? *chosen : classroom::Attempt();
  std::vector<ink::Ink> compared;
  school_.workspace().attempt([&] {
    const store::PracticeStore practice = school_.workspace().store().practice();
    attempt.ink = practice.inkOf(attempt.id);
    for (auto earlier = chosen;
         !attempt.ink.empty() && earlier != attempts_.rend() && compared.size() < kMostCompared;
         ++earlier) {
      if (earlier->word == attempt.word && earlier->input != classroom::Input::kKeyboard)
        compared.insert(compared.begin(), practice.inkOf(earlier->id));
    }
  });
  tiles_->present(attempt);
  replay_->present(std::move(attempt));
  if (details_->isVisible()) details_->present(compared);
}

}  // namespace penmark::ui
