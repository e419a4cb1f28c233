#include "ui/marking/names_page.h"

#include <QComboBox>
#include <QHeaderView>
#include <QVBoxLayout>

#include "classroom/attention.h"
#include "ui/actions.h"
#include "ui/marking/page_dialog.h"
#include "ui/questions.h"
#include "ui/theme.h"

namespace penmark::ui {

using classroom::Sheet;

bool awaitsConfirmation(const Sheet& sheet) {
  return sheet.pupil && !sheet.pupilConfirmed && sheet.counts();
}

NamesPage::NamesPage(OpenTest& open)
    : TestPage(open),
      summary_(newLabel({}, "lead")),
      table_(new Table("Sheets")),
      owner_(new QComboBox),
      show_(newButton("Show page", "quiet", this,
                      [this] { showWholePage(this->open(), subject().sheet, -1, this); })),
      count_(newButton("Count it anyway", "quiet", this,
                       [this] { changeSheet([](Sheet& sheet) { sheet.accepted = true; }); })),
      remove_(newButton("Remove…", "quiet", this, [this] { removeSheet(); })),
      type_(newButton("Type in marks", "quiet", this,
                      [this] { Q_EMIT typingWanted(subject().pupil); })),
      excuse_(newButton("Excuse", "quiet", this,
                        [this] { this->open().setExcused(subject().pupil, true); })),
      confirm_(newButton("These names are right", "plain", this, [this] { confirmAll(); })) {
  table_->verticalHeader()->setDefaultSectionSize(52);
  owner_->setObjectName("owner");
  owner_->setAccessibleName("Whose sheet it is");
  owner_->setPlaceholderText("Whose is it?");
  owner_->setMinimumWidth(200);
  owner_->setMaxVisibleItems(20);
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 8, 0, 0);
  layout->addLayout(newRow({summary_, confirm_}, 0));
  layout->addWidget(table_, 1);
  layout->addLayout(newRow({owner_, show_, count_, remove_, type_, excuse_, new QWidget}, 6));
  setFocusProxy(table_);
  table_->onRowChanged(this, [this] { showChoices(); });
  connect(table_, &QTableView::activated, show_, &QPushButton::click);
  connect(owner_, &QComboBox::activated, this, [this] {
    changeSheet([pupil = owner_->currentData().toLongLong()](Sheet& sheet) {
      sheet.pupil = pupil;
      sheet.pupilConfirmed = true;
    });
  });
}

void NamesPage::refresh() {
  TableRows rows;
  subjects_.clear();
  const auto add = [&](const Sheet* sheet, const classroom::Pupil* pupil, const Cell& note) {
    subjects_.push_back({sheet != nullptr ? sheet->id : 0, pupil != nullptr ? pupil->id : 0});
    Cell crop;
    if (sheet != nullptr)
      crop.picture = [this, id = sheet->id] {
        return open().crop(id, store::kNameCrop, {230, 46});
      };
    rows.push_back({crop,
                    {pupil != nullptr ? QString::fromStdString(pupil->name) : "?"},
                    {sheet != nullptr ? QString::fromStdString(classroom::labelOf(*sheet)) : "",
                     colours().quiet},
                    note});
  };
  std::set<const Sheet*> listed;
  const std::vector<classroom::Attention> attention =
      classroom::needsAttention(test(), open().roster());
  const auto addAttention = [&](const classroom::Attention& item) {
    listed.insert(item.sheet);
    add(item.sheet,
        item.sheet != nullptr ? classroom::findPupil(open().roster(), item.sheet->pupil)
                              : item.pupil,
        {QString::fromStdString(item.message), colours().unsure, true});
  };
  // Pupils without a sheet come last: while a pile is being marked, that is most of the class.
  const auto sheetless = std::ranges::find(attention, nullptr, &classroom::Attention::sheet);
  std::for_each(attention.begin(), sheetless, addAttention);
  for (const Sheet& sheet : test().sheets) {
    if (!listed.contains(&sheet))
      add(&sheet, classroom::findPupil(open().roster(), sheet.pupil),
          {sheet.pupilConfirmed ? "✓ Confirmed" : "", colours().sure});
  }
  std::for_each(sheetless, attention.end(), addAttention);
  table_->fill({"Name on the sheet", "Pupil", "Scan", "Needs attention"}, std::move(rows));
  for (int column = 0; const int width : {245, 170, 150}) table_->setColumnWidth(column++, width);
  QString summary = counted(std::ssize(test().sheets), "sheet") + '.';
  if (attention.empty()) summary += " Nothing needs attention.";
  if (sheetless != attention.begin())
    summary += QString(" Needs attention: %1.").arg(sheetless - attention.begin());
  if (sheetless != attention.end())
    summary += " No sheet for " + counted(attention.end() - sheetless, "pupil") + ", listed last.";
  summary_->setText(summary);
  confirm_->setVisible(std::ranges::any_of(test().sheets, awaitsConfirmation));
  showChoices();
}

NamesPage::Subject NamesPage::subject() const {
  return table_->row() >= 0 && table_->row() < std::ssize(subjects_) ? subjects_[table_->row()]
                                                                     : Subject();
}

void NamesPage::showChoices() {
  const Sheet* sheet = test().sheet(subject().sheet);
  const bool scanned = sheet != nullptr && !sheet->file.empty();
  owner_->setVisible(scanned);
  show_->setVisible(scanned);
  count_->setVisible(scanned && !sheet->counts());
  remove_->setVisible(sheet != nullptr);
  type_->setVisible(!scanned && subject().pupil != 0);
  excuse_->setVisible(sheet == nullptr && subject().pupil != 0);
  owner_->clear();
  if (!scanned) return;
  // The likeliest first, and then those who have no sheet yet.
  std::set<std::optional<classroom::Id>> served;
  for (const Sheet& other : test().sheets) served.insert(other.pupil);
  classroom::Roster pupils = open().roster();
  std::ranges::stable_sort(pupils, std::greater(), [&](const classroom::Pupil& pupil) {
    return sheet->name.scores.contains(pupil.id) ? sheet->name.scores.at(pupil.id)
           : served.contains(pupil.id)           ? -200.F
                                                 : -100.F;
  });
  for (const classroom::Pupil& pupil : pupils)
    owner_->addItem(QString::fromStdString(pupil.name), qlonglong{pupil.id});
  owner_->setCurrentIndex(owner_->findData(qlonglong{sheet->pupil.value_or(0)}));
}

void NamesPage::changeSheet(const std::function<void(Sheet&)>& change) {
  if (const Sheet* current = test().sheet(subject().sheet)) {
    Sheet sheet = *current;
    change(sheet);
    open().saveOwners({sheet});
  }
}

void NamesPage::confirmAll() {
  std::vector<Sheet> sheets = test().sheets;
  std::erase_if(sheets, [](const Sheet& sheet) { return !awaitsConfirmation(sheet); });
  for (Sheet& sheet : sheets) sheet.pupilConfirmed = true;
  open().saveOwners(sheets);
  Q_EMIT namesConfirmed();
}

void NamesPage::removeSheet() {
  const classroom::Id sheet = subject().sheet;
  if (confirm(this, "Remove this sheet and its marks from the test? This cannot be undone.",
              "Remove"))
    open().eraseSheet(sheet);
}

}  // namespace penmark::ui
