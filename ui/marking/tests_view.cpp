#include "ui/marking/tests_view.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDate>
#include <QFileDialog>
#include <QStackedWidget>
#include <QTabBar>
#include <QTabWidget>
#include <QTimer>
#include <QVBoxLayout>

#include "classroom/attention.h"
#include "formats/export.h"
#include "formats/printing.h"
#include "ui/actions.h"
#include "ui/marking/class_dialog.h"
#include "ui/marking/test_dialog.h"
#include "ui/practice/practice_list_dialog.h"
#include "ui/questions.h"

namespace penmark::ui {
namespace {

enum Body { kNoTest, kNoScans, kSteps };

QString fileNameFor(const classroom::Test& test, const QString& ending) {
  return QString::fromStdString(test.title).replace('/', '-') + ending;
}

}  // namespace

TestsView::TestsView(School& school)
    : school_(school),
      tasks_(new TaskBar(school.workspace().problemReporter())),
      open_(school, *tasks_),
      chooser_(new QComboBox),
      body_(new QStackedWidget),
      steps_(new QTabWidget),
      names_(new NamesPage(open_)),
      review_(new ReviewPage(open_)),
      results_(new ResultsPage(open_)) {
  chooser_->setAccessibleName("Test");
  chooser_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  chooser_->setMinimumContentsLength(24);
  steps_->setDocumentMode(true);
  steps_->tabBar()->setDrawBase(false);
  steps_->tabBar()->setFocusPolicy(Qt::TabFocus);
  for (QWidget* page : std::initializer_list<QWidget*>{names_, review_, results_})
    steps_->addTab(page, {});
  body_->addWidget(newWelcome("Mark a spelling test",
                              "Give the words, scan the pile, and check only what is doubtful.",
                              {newButton("New test…", "plain", this, [this] { newTest(); })}));
  body_->addWidget(
      newWelcome("Drop the scanned pile here",
                 "Lined paper, your worksheet or Penmark's sheets, any way up and in any order.",
                 {newButton("Add scans…", "plain", this, [this] { chooseScans(); }),
                  newButton("Print sheets…", "quiet", this, [this] { printSheets(); }),
                  newButton("Type in marks", "quiet", this, [this] { showStep(results_); })}));
  body_->addWidget(steps_);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(newRow({makeTools(), school.newChooser(), chooser_}, 0));
  layout->addWidget(body_, 1);
  layout->addWidget(tasks_);

  connect(chooser_, &QComboBox::activated, this,
          [this] { open_.open(chooser_->currentData().toLongLong()); });
  connect(&open_, &OpenTest::changed, this, &TestsView::refresh);
  connect(&school, &School::changed, this, &TestsView::listTests);
  connect(steps_, &QTabWidget::currentChanged, this, [this] {
    steps_->currentWidget()->setFocus();
    if (steps_->currentWidget() == review_) review_->showNextDoubt();
  });
  connect(names_, &NamesPage::namesConfirmed, this, [this] {
    showStep(classroom::doubtfulAnswers(open_.test()).empty() ? static_cast<QWidget*>(results_)
                                                              : review_);
  });
  connect(names_, &NamesPage::typingWanted, this, [this](classroom::Id pupil) {
    showStep(results_);
    results_->selectPupil(pupil);
  });
  connect(review_, &ReviewPage::finished, this, [this] { showStep(results_); });
  connect(results_, &ResultsPage::answerWanted, this, [this](classroom::Id sheet, int question) {
    showStep(review_);
    review_->showAnswer(sheet, question);
  });
  // Building this view and loading a large class in one go would hold up the window. With no
  // delay at all, the timer would come ahead of any waiting input.
  for (QAction* action : needTest_) action->setEnabled(false);
  setUpdatesEnabled(false);
  QTimer::singleShot(1, this, &TestsView::listTests);
}

// Its tasks and pages use the open test, so they must go before that does.
TestsView::~TestsView() {
  delete tasks_;
  steps_->disconnect(this);
  delete body_;
}

QWidget* TestsView::makeTools() {
  auto* create = newAction(this, {"New test…", "add", {QKeySequence::New}}, [this] { newTest(); });
  auto* edit = newAction(
      this, {"Edit words…", "list", {Qt::CTRL | Qt::Key_K}, "The key, title and worksheet"},
      [this] {
        school_.workspace().attempt([this] {
          classroom::Test test =
              school_.workspace().store().tests().load(open_.test().id, store::Detail::kScheme);
          TestDialog(open_, std::move(test), this).exec();
        });
      });
  auto* print = newAction(
      this,
      {"Print sheets…", "print", {QKeySequence::Print}, "Answer sheets for this test, as a PDF"},
      [this] { printSheets(); });
  auto* add =
      newAction(this, {"Add scans…", "open", {QKeySequence::Open}}, [this] { chooseScans(); });
  auto* save = newAction(this, {"Export marks…", "save", {Qt::CTRL | Qt::Key_E}, "As XLSX or CSV"},
                         [this] { exportMarks(); });
  auto* back =
      newAction(this, {"Hand back…", "tests", {Qt::CTRL | Qt::Key_H}, "Corrected sheets, as a PDF"},
                [this] { handBack(false); });
  auto* backOne = newAction(this, {"Hand back to one pupil…"}, [this] { handBack(true); });
  auto* practise = newAction(this, {"Set for practice…"}, [this] {
    PracticeListDialog(school_, {0, open_.test().title, open_.test().scheme.key}, this).exec();
  });
  auto* erase = newAction(this, {"Delete test…"}, [this] { deleteTest(); });
  const auto [undo, redo] = newUndoActions(this, &open_.history());
  QList<QAction*> steps;
  for (const char* name : {"Names", "Review", "Results"}) {
    steps += newAction(
        this, {name, {}, {static_cast<Qt::Key>(Qt::Key_F5 + steps.size())}},
        [this, step = steps.size()] { showStep(steps_->widget(static_cast<int>(step))); });
  }
  needTest_ = QList{edit, print, add, save, back, backOne, practise, erase} + steps;
  setMenus({{create, print, add, save, back, backOne, practise, erase},
            {undo, redo, nullptr, edit},
            steps});
  return newToolBar({create, edit, print, add, nullptr, undo, redo, nullptr, save, back});
}

void TestsView::listTests() {
  std::vector<store::TestSummary> tests;
  school_.workspace().attempt(
      [&] { tests = school_.workspace().store().tests().of(school_.classId()); });
  const bool stays = std::ranges::count(tests, open_.test().id, &store::TestSummary::id) > 0;
  open_.open(stays ? open_.test().id : tests.empty() ? 0 : tests[0].id);
  setUpdatesEnabled(true);
}

void TestsView::refresh() {
  const classroom::Test& test = open_.test();
  chooser_->clear();
  school_.workspace().attempt([&] {
    for (const auto& [id, title, date] : school_.workspace().store().tests().of(school_.classId()))
      chooser_->addItem(title + "  ·  " + shortDate(date), qlonglong{id});
  });
  chooser_->setCurrentIndex(chooser_->findData(qlonglong{test.id}));
  for (QComboBox* box : findChildren<QComboBox*>(Qt::FindDirectChildrenOnly))
    box->setVisible(box->count() > 0);
  for (QAction* action : needTest_) action->setEnabled(test.id != 0);
  const bool typing = body_->currentIndex() == kSteps && steps_->currentWidget() == results_;
  body_->setCurrentIndex(test.id == 0                     ? kNoTest
                         : test.sheets.empty() && !typing ? kNoScans
                                                          : kSteps);
  QWidget* welcome =
      body_->currentIndex() != kSteps ? body_->currentWidget()->findChild<QPushButton*>() : nullptr;

  QWidget* first = welcome != nullptr ? welcome : steps_;
  if (focusProxy() != first) {
    setFocusProxy(first);
    if (isVisible()) setFocus();
  }
  if (test.id == 0) return;
  int doubts = 0;
  for (const auto& [question, count] : classroom::doubtfulAnswers(test)) doubts += count;
  const size_t attention = classroom::needsAttention(test, open_.roster()).size();
  steps_->setTabText(
      0, "1  Names" + (attention > 0 ? QString("  ·  %1 to see to").arg(attention) : ""));
  steps_->setTabText(1, "2  Review" + (doubts > 0 ? QString("  ·  %1 to check").arg(doubts) : ""));
  steps_->setTabText(2, "3  Results");
}

void TestsView::showStep(QWidget* page) {
  body_->setCurrentIndex(kSteps);
  steps_->setCurrentWidget(page);
  page->setFocus();
}

void TestsView::newTest() {
  if (school_.classId() == 0 &&
      ClassDialog(school_, ClassDialog::kNewClass, this).exec() != QDialog::Accepted)
    return;
  classroom::Test test{.classId = school_.classId(),
                       .title = "Spelling test",
                       .date = QDate::currentDate().toString(Qt::ISODate).toStdString()};
  if (TestDialog(open_, std::move(test), this).exec() != QDialog::Accepted) return;
  steps_->setCurrentWidget(names_);
  refresh();
}

void TestsView::chooseScans() {
  addScans(QFileDialog::getOpenFileNames(this, "Add scans", {}, scanFilter()));
}

void TestsView::addScans(const QStringList& paths) {
  // Files named at launch arrive before the tests are first listed.
  if (open_.test().id == 0) listTests();
  if (open_.test().id == 0) newTest();
  if (open_.test().id != 0) open_.addScans(paths);
}

void TestsView::printSheets() {
  QDialog dialog(this);
  dialog.setWindowTitle("Print sheets");
  auto* named = new QCheckBox("A sheet for each pupil, with the name on it");
  named->setChecked(true);
  auto* paper = new QComboBox;
  paper->setAccessibleName("Paper");
  paper->addItems({"A4", "Letter"});
  const QVariant remembered = school_.workspace().store().setting("paper");
  paper->setCurrentIndex(remembered.isValid() ? remembered.toInt()
                                              : static_cast<int>(formats::localPaper()));
  auto* layout = new QVBoxLayout(&dialog);
  auto* boxes = new QCheckBox("One box for each letter");
  layout->addWidget(named);
  layout->addWidget(boxes);
  layout->addLayout(
      newRow({paper, newButton("Save as PDF…", "plain", &dialog, [&] { dialog.accept(); })}, 0));
  if (dialog.exec() != QDialog::Accepted) return;
  school_.workspace().remember("paper", paper->currentIndex());
  const QString path =
      askWhereToSave(this, fileNameFor(open_.test(), " sheets.pdf"), {"PDF (*.pdf)"});
  if (!path.isEmpty())
    open_.printSheets(path, named->isChecked(),
                      {static_cast<classroom::Paper>(paper->currentIndex()), boxes->isChecked()});
}

void TestsView::exportMarks() {
  const QString path = askWhereToSave(this, fileNameFor(open_.test(), " marks.xlsx"),
                                      {"Excel workbook (*.xlsx)", "CSV table (*.csv)"});
  if (path.isEmpty()) return;
  open_.exportMarks(
      *formats::findFormat(formats::kMarksFormats,
                           path.endsWith(".csv", Qt::CaseInsensitive) ? "csv" : "xlsx"),
      path);
}

void TestsView::handBack(bool onePupil) {
  const classroom::Pupil* pupil = onePupil ? results_->currentPupil() : nullptr;
  const bool unseen = std::ranges::any_of(open_.test().sheets, awaitsConfirmation);
  if (unseen || (onePupil && pupil == nullptr)) {
    showStep(unseen ? static_cast<QWidget*>(names_) : results_);
    return inform(
        this, unseen
                  ? "First look at each name beside its writing, and press “These names are right”."
                  : "First click the pupil's row.");
  }
  const auto only = pupil != nullptr ? std::optional(pupil->id) : std::nullopt;
  const QString path =
      askWhereToSave(this, fileNameFor(open_.test(), " corrected.pdf"), {"PDF (*.pdf)"});
  if (!path.isEmpty())
    open_.exportMarks(*formats::findFormat(formats::kMarksFormats, "pdf"), path, only);
}

void TestsView::deleteTest() {
  if (!confirm(this,
               "Delete “" + QString::fromStdString(open_.test().title) +
                   "” with its scans and marks? This cannot be undone.",
               "Delete"))
    return;
  tasks_->cancel();
  school_.workspace().attempt(
      [this] { school_.workspace().store().tests().erase(open_.test().id); });
  listTests();
}

}  // namespace penmark::ui
