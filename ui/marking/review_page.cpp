#include "ui/marking/review_page.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScrollArea>
#include <QVBoxLayout>

#include "formats/text.h"
#include "ui/actions.h"
#include "ui/inspector.h"
#include "ui/marking/page_dialog.h"
#include "ui/theme.h"

namespace penmark::ui {

using classroom::Decision;
using classroom::Verdict;

ReviewPage::ReviewPage(OpenTest& open)
    : TestPage(open),
      list_(new Table("Questions")),
      heading_(newLabel({}, "written")),
      grid_(new ReviewGrid(open)),
      scroller_(new QScrollArea),
      crop_(newLabel({}, "quiet")),
      written_(new QLineEdit),
      reader_(open.workspace().problemReporter()) {
  list_->setFixedWidth(176);
  list_->horizontalHeader()->hide();
  list_->setFocusPolicy(Qt::NoFocus);
  heading_->setObjectName("expected");
  heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
  scroller_->setWidget(grid_);
  scroller_->setWidgetResizable(true);
  scroller_->setProperty("role", "bare");
  scroller_->setFocusPolicy(Qt::NoFocus);
  scroller_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
  auto* layout = new QGridLayout(this);
  layout->setContentsMargins(0, 8, 0, 0);
  layout->addWidget(list_, 0, 0, 2, 1);
  layout->addLayout(newRow({heading_, makeKeys()}, 0), 0, 1, 1, 2);
  layout->addWidget(scroller_, 1, 1);
  layout->addWidget(makeSide(), 1, 2);
  layout->setColumnStretch(1, 1);
  setFocusProxy(grid_);

  list_->onRowChanged(this, [this] {
    apart_.clear();
    grid_->select(0);
    showQuestion();
  });
  connect(grid_, &ReviewGrid::selected, this, &ReviewPage::showSelection);
  connect(grid_, &ReviewGrid::doubleClicked, findChild<QAction*>("Set apart  ·  0"),
          &QAction::trigger);
  connect(grid_, &ReviewGrid::typed, this, [this](const QString& letters) {
    written_->setFocus();
    written_->selectAll();
    if (!letters.isEmpty()) written_->insert(letters);
  });
  connect(written_, &QLineEdit::returnPressed, this, [this] {
    grid_->setFocus();
    settle("Correct the reading",
           [text = formats::plainLetters(written_->text().simplified())](Decision& decision) {
             decision.written = text;
             decision.verdict.reset();
           });
  });
  newAction(written_, {"Stop typing", {}, {Qt::Key_Escape}}, [this] {
    grid_->setFocus();
    showSelection();
  })->setShortcutContext(Qt::WidgetShortcut);
  connect(&open, &OpenTest::revisited, this, [this](classroom::Id sheet, int question) {
    if (isVisible()) showAnswer(sheet, question);
  });
}

QWidget* ReviewPage::makeKeys() {
  const auto mark = [this](const QString& name, const QString& picture, Qt::Key key,
                           Verdict verdict) {
    return newAction(
        grid_, {name, picture, {key}, "Mark the whole group " + QString(nameOf(verdict))},
        [this, verdict] {
          settle("Mark", [verdict](Decision& decision) { decision.verdict = verdict; });
        });
  };
  const QList<QAction*> keys{
      mark("Right  ·  1", "confirm", Qt::Key_1, Verdict::kRight),
      mark("Wrong  ·  2", "cross", Qt::Key_2, Verdict::kWrong),
      mark("Blank  ·  3", "dash", Qt::Key_3, Verdict::kBlank),
      newAction(grid_, {"Set apart  ·  0", "split", {Qt::Key_0}, "Take this crop out of its group"},
                [this] {
                  apart_.insert(grid_->sheet());
                  showQuestion();
                }),
      newAction(grid_, {"Page  ·  Space", "page", {Qt::Key_Space}, "Show the whole page"},
                [this] { showWholePage(open(), grid_->sheet(), question().index, this); }),
      newAction(
          grid_,
          {"Next  ·  Enter", "next", {Qt::Key_Return, Qt::Key_Enter}, "Move on without marking"},
          [this] { moveOn(); })};
  // They are letters and digits too, while a reading is typed.
  for (QAction* key : keys) key->setShortcutContext(Qt::WidgetShortcut);
  return newToolBar(keys);
}

QWidget* ReviewPage::makeSide() {
  auto* side = new QFrame;
  side->setProperty("role", "card");
  side->setFixedWidth(236);
  crop_->setAlignment(Qt::AlignCenter);
  crop_->setFixedHeight(110);
  written_->setObjectName("written");
  written_->setAccessibleName("The letters as written");
  written_->setMaxLength(2 * classroom::kLongestAnswer);
  auto* layout = new QVBoxLayout(side);
  layout->addWidget(crop_);
  layout->addWidget(newLabel("Misread? Type what is written.", "quiet"));
  layout->addWidget(written_);
  layout->addSpacing(8);
  layout->addWidget(
      newParagraph("What was meant? Alt and its number notes it, and changes no mark.", "quiet"));
  for (int index = 0; index < 5; ++index) {
    CandidateButton* button = buttons_.emplace_back(new CandidateButton(index + 1));
    button->setFocusPolicy(Qt::NoFocus);
    button->setShortcut({});
    connect(button, &QAbstractButton::clicked, this, [this, index] { takeCandidate(index); });
    newAction(this, {"Take candidate", {}, {Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + index)}},
              [this, index] { takeCandidate(index); });
    layout->addWidget(button);
  }
  layout->addStretch();
  auto* inspector = new Inspector(
      open().workspace(),
      [this] {
        Inspector::Subject subject;
        open().workspace().attempt([&] {
          subject.picture = QImage::fromData(
              open().workspace().store().sheets().crop(grid_->sheet(), question().index), "jpeg");
        });
        return subject;
      },
      this);
  connect(grid_, &ReviewGrid::selected, inspector, &Inspector::refresh);
  layout->addWidget(newToolBar({inspector->opener()}), 0, Qt::AlignRight);
  return side;
}

classroom::QuestionId ReviewPage::question() const {
  return list_->row() >= 0 && list_->row() < std::ssize(questions_) ? questions_[list_->row()]
                                                                    : classroom::QuestionId();
}

void ReviewPage::refresh() {
  std::map<classroom::QuestionId, int> doubts = classroom::doubtfulAnswers(test());
  questions_.clear();
  TableRows rows;
  for (size_t list = 0; list < test().scheme.key.size(); ++list) {
    for (int index = 0; const classroom::Question* asked = test().scheme.question(list, index);
         ++index) {
      const int count = doubts[questions_.emplace_back(classroom::QuestionId{list, index})];
      rows.push_back({{QString("%1. ").arg(index + 1) + asked->answer.c_str()},
                      count > 0 ? Cell{QString("%1 ?").arg(count), colours().unsure}
                                : Cell{"✓", colours().sure}});
    }
  }
  list_->fill({"Word", "To check"}, std::move(rows));
  list_->setColumnWidth(0, 112);
  list_->horizontalHeader()->setMinimumSectionSize(30);
  list_->setColumnWidth(1, 30);
  showQuestion();
}

void ReviewPage::showQuestion() {
  const auto [list, index] = question();
  const classroom::Question* asked = test().scheme.question(list, index);
  if (asked == nullptr) return;
  const std::string& group = test().scheme.key[list].group;
  heading_->setText(QString("%1. ").arg(index + 1) + asked->answer.c_str() +
                    (group.empty() ? "" : QString::fromStdString("  (" + group + ")")));
  grid_->showGroups(classroom::reviewGroups(test(), question(), apart_), index);
}

void ReviewPage::showSelection() {
  const classroom::Sheet* sheet = test().sheet(grid_->sheet());
  const int index = question().index;
  const bool shown = sheet != nullptr && sheet->answers.contains(index);
  candidates_.clear();
  for (CandidateButton* button : buttons_) button->hide();
  crop_->setPixmap(shown ? open().crop(sheet->id, index, {212, 106}) : QPixmap());
  written_->setEnabled(shown);
  if (!written_->hasFocus())
    written_->setText(shown ? QString::fromStdString(sheet->answers.at(index).written()) : "");
  if (!shown) return;
  const QRect place = grid_->placeOf(sheet->id);
  scroller_->ensureVisible(place.center().x(), place.center().y(), 0, place.height());
  reader_.runLatest([this, id = sheet->id, index, meant = sheet->answers.at(index).decided.meant,
                     path = open().workspace().storePath(),
                     recogniser = open().workspace().recogniser()] {
    return [this, meant,
            found = classroom::candidatesFor(recogniser.engine(),
                                             {store::Store(path).sheets().writing(id, index)})] {
      candidates_ = found;
      std::erase_if(candidates_,
                    [](const lexicon::Candidate& candidate) { return candidate.score < 0.002F; });
      for (size_t rank = 0; rank < candidates_.size(); ++rank) {
        buttons_[rank]->present(found[rank], found[rank].word == meant);
        buttons_[rank]->show();
      }
    };
  });
}

void ReviewPage::settle(const QString& name, const std::function<void(Decision&)>& change) {
  const classroom::ReviewGroup* group = grid_->group();
  if (group == nullptr) return;
  std::vector<store::DecisionAt> decisions;
  for (const classroom::Id sheet : group->sheets)
    change(decisions.emplace_back(open().decisionOn(sheet, question().index)).decision);
  const bool wasDoubtful = group->verdict == Verdict::kReview;
  // Groups that were passed over with Enter are not come back to at once.
  const auto after = std::span(grid_->groups()).subspan(group - grid_->groups().data() + 1);
  const classroom::Id next =
      !after.empty() && after[0].verdict == Verdict::kReview ? after[0].sheets[0] : 0;
  open().decide(name, decisions);
  if (wasDoubtful && next != 0) return grid_->select(next);
  if (wasDoubtful && !showNextDoubt())
    Q_EMIT open().workspace().notice(
        "Nothing is left to check. Skim the other marks with Enter, or go to Results.");
}

void ReviewPage::takeCandidate(size_t index) {
  if (index >= candidates_.size() || grid_->group() == nullptr) return;
  store::DecisionAt decided = open().decisionOn(grid_->sheet(), question().index);
  decided.decision.meant = candidates_[index].word;
  open().decide("Note what was meant", {decided});
}

bool ReviewPage::showNextDoubt() {
  const std::map<classroom::QuestionId, int> doubts = classroom::doubtfulAnswers(test());
  if (doubts.empty()) return false;
  const auto next = doubts.lower_bound(question());
  list_->selectRow(static_cast<int>(
      std::ranges::find(questions_, (next != doubts.end() ? next : doubts.begin())->first) -
      questions_.begin()));
  if (!grid_->groups().empty()) grid_->select(grid_->groups()[0].sheets[0]);
  return true;
}

void ReviewPage::moveOn() {
  const classroom::ReviewGroup* group = grid_->group();
  if (group != nullptr && group != &grid_->groups().back() &&
      (group + 1)->verdict == Verdict::kReview)
    return grid_->select((group + 1)->sheets[0]);
  if (list_->row() + 1 < std::ssize(questions_)) return list_->selectRow(list_->row() + 1);
  list_->selectRow(0);
  if (!showNextDoubt()) Q_EMIT finished();
}

void ReviewPage::showAnswer(classroom::Id sheet, int question) {
  const classroom::Sheet* shown = test().sheet(sheet);
  if (shown == nullptr) return;
  list_->selectRow(
      static_cast<int>(std::ranges::find(questions_, classroom::QuestionId{shown->list, question}) -
                       questions_.begin()));
  grid_->select(sheet);
}

}  // namespace penmark::ui
