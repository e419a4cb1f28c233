#include "ui/practice/practice_view.h"

#include <QComboBox>
#include <QTabBar>
#include <QTabWidget>
#include <QVBoxLayout>

#include "store/pin.h"
#include "ui/actions.h"
#include "ui/marking/class_dialog.h"
#include "ui/practice/practice_list_dialog.h"
#include "ui/questions.h"
#include "ui/theme.h"

namespace penmark::ui {

PracticeView::PracticeView(School& school)
    : school_(school),
      body_(new QStackedWidget),
      table_(new Table("Practice lists")),
      attempts_(new AttemptsPage(school)) {
  auto* lists = new QWidget;
  auto* listsLayout = new QVBoxLayout(lists);
  listsLayout->setContentsMargins(0, 8, 0, 0);
  listsLayout->addWidget(
      newParagraph("Pupils see these lists, the newest first, then five starter lists and their "
                   "own mistakes from marked tests.",
                   "quiet"));
  listsLayout->addWidget(table_);
  auto* tabs = new QTabWidget;
  tabs->setDocumentMode(true);
  tabs->tabBar()->setDrawBase(false);
  tabs->tabBar()->setFocusPolicy(Qt::TabFocus);
  tabs->addTab(lists, "Word lists");
  tabs->addTab(attempts_, "Pupils' work");
  body_->addWidget(newWelcome(
      "Let pupils practise by hand",
      "They pick their name and a list, write each word, and see which letters were right.",
      {newButton("New class…", "plain", this,
                 [this] { ClassDialog(school_, ClassDialog::kNewClass, this).exec(); })}));
  body_->addWidget(tabs);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(newRow({makeTools(), school.newChooser()}, 0));
  layout->addWidget(body_, 1);
  setFocusProxy(table_);
  connect(&school, &School::changed, this, &PracticeView::refresh);
  connect(table_, &QTableView::activated, needList_[0], &QAction::trigger);
}

QWidget* PracticeView::makeTools() {
  needClass_ = {
      newAction(
          this,
          {"Pupil mode", "lock", {Qt::Key_F9}, "Hand the computer to pupils; your PIN ends it"},
          [this] { startPupilMode(); }),
      newAction(this, {"New list…", "add", {QKeySequence::New}}, [this] { edit({}); })};
  needList_ = {newAction(this, {"Edit list…", "list", {Qt::Key_F2}},
                         [this] { edit(lists_.at(table_->row())); }),
               newAction(this, {"Delete list…", "delete"}, [this] {
                 const store::PracticeList list = lists_.at(table_->row());
                 if (!confirm(this,
                              "Delete “" + QString::fromStdString(list.title) +
                                  "”? Pupils' attempts at its words stay.",
                              "Delete"))
                   return;
                 school_.workspace().attempt(
                     [&] { school_.workspace().store().practice().eraseList(list.id); });
                 refresh();
               })};
  setMenus({needClass_, needList_, {}});
  return newToolBar(QList<QAction*>{needClass_[0], nullptr, needClass_[1]} + needList_);
}

void PracticeView::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void PracticeView::refresh() {
  const bool any = school_.classId() != 0;
  body_->setCurrentIndex(any ? 1 : 0);
  findChild<QComboBox*>(QString(), Qt::FindDirectChildrenOnly)->setVisible(any);
  school_.workspace().attempt(
      [this] { lists_ = school_.workspace().store().practice().lists(school_.classId()); });
  TableRows rows;
  for (const auto& [id, title, key] : lists_) {
    QStringList words;
    for (const classroom::WordList& list : key) {
      for (const classroom::Question& question : list.questions)
        words += QString::fromStdString(question.answer);
    }
    rows.push_back({{QString::fromStdString(title)}, {words.join(", "), colours().quiet}});
  }
  table_->fill({"List", "Words"}, std::move(rows));
  table_->setColumnWidth(0, 240);
  for (QAction* action : needClass_) action->setEnabled(any);
  for (QAction* action : needList_) action->setEnabled(!lists_.empty());
}

void PracticeView::edit(const store::PracticeList& list) {
  PracticeListDialog(school_, list, this).exec();
  refresh();
}

void PracticeView::startPupilMode() {
  school_.workspace().attempt([this] {
    store::Store& store = school_.workspace().store();
    if (store::hasPin(store) || askForNewPin(this, store)) Q_EMIT pupilModeWanted();
  });
}

}  // namespace penmark::ui
