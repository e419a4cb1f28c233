#include "ui/marking/class_view.h"

#include <QComboBox>
#include <QDate>
#include <QFileDialog>
#include <QFormLayout>
#include <QInputDialog>
#include <QLineEdit>
#include <QStackedWidget>

#include "formats/files.h"
#include "formats/roster_file.h"
#include "store/backup.h"
#include "ui/actions.h"
#include "ui/marking/class_dialog.h"
#include "ui/questions.h"
#include "ui/theme.h"

namespace penmark::ui {
namespace {

constexpr const char* kBackupFiles = "Penmark backup (*.penmark)";

}  // namespace

ClassView::ClassView(School& school)
    : school_(school),
      tasks_(new TaskBar(school.workspace().problemReporter())),
      body_(new QStackedWidget),
      pupils_(new Table("Pupils")),
      marks_(new Chart("Marks over time", "Marks show here once a test is fully checked.")),
      loader_(school.workspace().problemReporter()) {
  pupils_->setFixedWidth(360);
  auto* desk = new QWidget;
  auto* deskLayout = new QGridLayout(desk);
  deskLayout->setContentsMargins({});
  deskLayout->addWidget(pupils_, 0, 0);
  deskLayout->addWidget(marks_, 0, 1);
  body_->addWidget(newWelcome(
      "Add your class",
      "Names are matched to it when you mark a test, and pupils pick theirs to practise.",
      {newButton("New class…", "plain", this,
                 [this] { ClassDialog(school_, ClassDialog::kNewClass, this).exec(); })}));
  body_->addWidget(desk);
  auto* layout = new QVBoxLayout(this);
  layout->addLayout(newRow({makeTools(), school.newChooser()}, 0));
  layout->addWidget(body_, 1);
  layout->addWidget(tasks_);
  setFocusProxy(pupils_);
  connect(&school, &School::changed, this, &ClassView::refresh);
  connect(pupils_, &QTableView::activated, this, &ClassView::editPupil);
  pupils_->onRowChanged(this, [this] { showPupil(); });
}

QWidget* ClassView::makeTools() {
  const auto change = [this](const auto& work) {
    school_.workspace().attempt([&] { school_.change(work); });
  };
  auto* create = newAction(this, {"New class…", "add", {QKeySequence::New}},
                           [this] { ClassDialog(school_, ClassDialog::kNewClass, this).exec(); });
  auto* add = newAction(this, {"Add pupils…", "pupils"},
                        [this] { ClassDialog(school_, ClassDialog::kMorePupils, this).exec(); });
  auto* edit = newAction(this, {"Edit pupil…", "pen", {Qt::Key_F2}, "The name and the group"},
                         [this] { editPupil(); });
  auto* erase = newAction(this, {"Delete pupil…", "delete"}, [this] { deletePupil(); });
  auto* rename = newAction(this, {"Rename class…"}, [this, change] {
    const QString name =
        QInputDialog::getText(this, "Rename class", "Name", QLineEdit::Normal, school_.className())
            .simplified();
    if (!name.isEmpty())
      change([&](const store::ClassStore& classes) { classes.rename(school_.classId(), name); });
  });
  auto* eraseClass = newAction(this, {"Delete class…"}, [this, change] {
    if (confirm(this,
                "Delete “" + school_.className() +
                    "” with all its pupils, tests, scans and ink? This cannot be undone.",
                "Delete"))
      change([this](const store::ClassStore& classes) { classes.erase(school_.classId()); });
  });
  needClass_ = {add, edit, erase, rename, eraseClass};
  const QList<QAction*> care = makeStoreActions();
  setMenus({QList<QAction*>{create, nullptr} + care, needClass_, {}});
  return newToolBar({create, add, edit, erase, nullptr, care[0], care[1]});
}

QList<QAction*> ClassView::makeStoreActions() {
  return {
      newAction(this, {"Back up…", "save", {}, "Save all of Penmark's work in one file"},
                [this] {
                  const QString path = askWhereToSave(
                      this, "Penmark " + QDate::currentDate().toString(Qt::ISODate) + ".penmark",
                      {kBackupFiles});
                  if (!path.isEmpty()) backUp(path);
                }),
      newAction(this, {"Restore…", "open", {}, "Go back to what a backup holds"},
                [this] {
                  const QString path = QFileDialog::getOpenFileName(
                      this, "Restore a backup", {}, kBackupFiles + QString(";;All files (*)"));
                  if (!path.isEmpty() &&
                      confirm(this,
                              "All that Penmark holds now will be replaced by the backup. To keep "
                              "it too, cancel and back it up first.",
                              "Restore"))
                    restore(path);
                }),
      newAction(this, {"Change PIN…"}, [this] {
        school_.workspace().attempt([this] { askForNewPin(this, school_.workspace().store()); });
      })};
}

void ClassView::backUp(const QString& path) {
  tasks_->start("Backing up", [this, path, store = school_.workspace().storePath()](
                                  const TaskBar::Control& control) {
    store::backUp(store, path);
    control.post([this, path] { Q_EMIT school_.workspace().notice("Backed up to " + path); });
  });
}

void ClassView::restore(const QString& path) {
  tasks_->start("Checking the backup", [this, path, store = school_.workspace().storePath()](
                                           const TaskBar::Control& control) {
    store::prepareRestore(path, store);
    if (control.stop.stop_requested()) return store::abandonRestore(store);
    control.post([this] { Q_EMIT restoreReady(); });
  });
}

void ClassView::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void ClassView::refresh() {
  const bool any = school_.classId() != 0;
  body_->setCurrentIndex(any ? 1 : 0);
  findChild<QComboBox*>(QString(), Qt::FindDirectChildrenOnly)->setVisible(any);
  for (QAction* action : needClass_) action->setEnabled(any);
  showPupils();
  if (!any || !isVisible()) return;
  loader_.runLatest([this, id = school_.classId(), path = school_.workspace().storePath()] {
    return [this, marks = jobs::marksOverTime(store::Store(path), id)] {
      history_ = marks;
      showPupils();
    };
  });
}

void ClassView::showPupils() {
  TableRows rows;
  for (const classroom::Pupil& listed : school_.roster()) {
    const std::vector<jobs::MarkInTime>& marks = history_[listed.id];
    rows.push_back(
        {{listed.name.c_str()},
         {listed.group.c_str(), colours().quiet},
         {marks.empty() ? ""
                        : QString("%1 / %2").arg(marks.back().right).arg(marks.back().outOf)}});
  }
  pupils_->fill({"Pupil", "Group", "Last test"}, std::move(rows));
  for (int column = 0; const int width : {170, 85, 70}) pupils_->setColumnWidth(column++, width);
  showPupil();
}

const classroom::Pupil* ClassView::pupil() const {
  const int row = pupils_->row();
  return row >= 0 && row < std::ssize(school_.roster()) ? &school_.roster()[row] : nullptr;
}

void ClassView::showPupil() {
  std::vector<Chart::Value> marks;
  for (const jobs::MarkInTime& mark : history_[pupil() != nullptr ? pupil()->id : 0])
    marks.push_back({shortDate(mark.date), 100.0 * mark.right / mark.outOf});
  marks_->showTrend(marks);
}

void ClassView::editPupil() {
  if (pupil() == nullptr) return;
  const classroom::Pupil before = *pupil();
  QDialog dialog(this);
  dialog.setWindowTitle("Edit pupil");
  auto* name = new QLineEdit(before.name.c_str());
  auto* group = new QLineEdit(before.group.c_str());
  auto* layout = new QFormLayout(&dialog);
  layout->addRow("Name", name);
  layout->addRow("Group", group);
  QPushButton* save = newButton("Save", "plain", &dialog, [&] { dialog.accept(); });
  save->setDefault(true);
  layout->addWidget(save);
  if (dialog.exec() != QDialog::Accepted) return;
  classroom::Pupil after = formats::pupilNamed(name->text(), group->text());
  after.id = before.id;
  school_.workspace().attempt([&] {
    if (after.name.empty() ||
        (after.name != before.name &&
         std::ranges::count(school_.roster(), after.name, &classroom::Pupil::name) > 0))
      throw formats::FileError("Each pupil needs a name that nobody else in the class has.");
    school_.change([&](const store::ClassStore& classes) { classes.savePupil(after); });
  });
}

void ClassView::deletePupil() {
  if (pupil() == nullptr) return;
  const classroom::Pupil gone = *pupil();
  if (!confirm(this,
               QString::fromStdString("Delete " + gone.name +
                                      " with all their marks, scans and ink? This cannot be "
                                      "undone. Earlier backups still hold them."),
               "Delete"))
    return;
  school_.workspace().attempt([&] {
    school_.change([&](const store::ClassStore& classes) { classes.erasePupil(gone.id); });
  });
}

}  // namespace penmark::ui
