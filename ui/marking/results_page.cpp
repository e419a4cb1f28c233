#include "ui/marking/results_page.h"

#include <QHeaderView>
#include <QVBoxLayout>

#include "ui/actions.h"
#include "ui/theme.h"

namespace penmark::ui {

using classroom::Result;
using classroom::Verdict;

namespace {

constexpr size_t kWordsCharted = 7;

Cell markCell(const Result::Cell& cell) {
  const bool showsLetters = cell.verdict == Verdict::kWrong || cell.verdict == Verdict::kReview;
  return {signOf(cell.verdict) + (showsLetters ? ' ' + QString::fromStdString(cell.written) : ""),
          colourOf(cell.verdict), cell.verdict != Verdict::kRight};
}

}  // namespace

ResultsPage::ResultsPage(OpenTest& open)
    : TestPage(open),
      table_(new Table("Marks")),
      chart_(new Chart("Most missed", "No word has been missed.")) {
  table_->setSelectionBehavior(QTableView::SelectItems);
  table_->setSelectionMode(QTableView::ExtendedSelection);
  table_->setShowGrid(true);
  table_->verticalHeader()->show();
  table_->verticalHeader()->setDefaultSectionSize(27);
  table_->verticalHeader()->setMaximumWidth(260);
  table_->horizontalHeader()->setStretchLastSection(false);
  QList<QAction*> keys;
  for (const auto& [name, picture, verdict] :
       {std::tuple{"Right  ·  1", "confirm", Verdict::kRight},
        {"Wrong  ·  2", "cross", Verdict::kWrong},
        {"Blank  ·  3", "dash", Verdict::kBlank},
        {"Excuse word  ·  4", "eraser", Verdict::kExcused}}) {
    keys += newAction(
        this,
        {name, picture, {static_cast<Qt::Key>(Qt::Key_1 + keys.size())}, "For the chosen cells"},
        [this, chosen = verdict] { markSelection(chosen); });
  }
  keys += newAction(
      this, {"Excuse pupil", "pupils", {}, "Leave the pupil out of this test, or put them back"},
      [this] {
        if (const classroom::Pupil* pupil = currentPupil())
          this->open().setExcused(pupil->id, !test().excused.contains(pupil->id));
      });
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(0, 8, 0, 0);
  layout->addLayout(newRow(
      {newLabel("Type over any mark. Double-click to see the writing.", "quiet"), newToolBar(keys)},
      0));
  layout->addWidget(table_, 5);
  layout->addWidget(chart_, 3);
  setFocusProxy(table_);
  connect(table_, &QTableView::activated, this, [this](const QModelIndex& index) {
    const int question = index.column() > 0 ? columns_[index.column() - 1].index : 0;
    if (const classroom::Id sheet = sheetFor(index.row(), question); sheet != 0)
      Q_EMIT answerWanted(sheet, question);
  });
}

void ResultsPage::refresh() {
  const classroom::Key& key = test().scheme.key;
  results_ = classroom::resultsOf(test(), open().roster());
  columns_.clear();
  QStringList headers{"Mark"};
  for (size_t list = 0; list < key.size(); ++list) {
    for (int index = 0; const classroom::Question& question : key[list].questions) {
      columns_.push_back({list, index++});
      headers += QString::fromStdString(question.answer);
    }
  }
  TableRows rows;
  QStringList names;
  for (const Result& result : results_) {
    names += QString::fromStdString(result.name());
    const bool pending = result.standing == classroom::Standing::kPending;
    auto& row = rows.emplace_back(
        1, Cell{formats::summaryOf(result), pending                ? colours().unsure
                                            : result.cells.empty() ? colours().quiet
                                                                   : colours().text});
    for (const auto& [list, index] : columns_)
      row.push_back(list == result.list && !result.cells.empty() ? markCell(result.cells[index])
                                                                 : Cell());
  }
  table_->fill(std::move(headers), std::move(rows), std::move(names));
  table_->resizeColumnsToContents();

  std::vector<Chart::Value> missed;
  for (const classroom::ProblemWord& word : classroom::problemWords(test(), results_)) {
    if (word.missed == 0 || missed.size() == kWordsCharted) break;
    const QString misspellings = formats::misspellingsOf(word, 3);
    missed.push_back(
        {(misspellings.isEmpty() ? "" : '(' + misspellings + ")  ") + word.question->answer.c_str(),
         static_cast<double>(word.missed)});
  }
  chart_->showBars(missed);
}

const classroom::Pupil* ResultsPage::currentPupil() const {
  return isVisible() && table_->row() >= 0 ? results_[table_->row()].pupil : nullptr;
}

void ResultsPage::selectPupil(classroom::Id pupil) {
  const auto result =
      std::ranges::find(results_, classroom::findPupil(open().roster(), pupil), &Result::pupil);
  if (result == results_.end()) return;
  const auto column =
      std::ranges::find(columns_, result->list, &classroom::QuestionId::list) - columns_.begin();
  table_->setCurrentIndex(table_->model()->index(static_cast<int>(result - results_.begin()),
                                                 static_cast<int>(column) + 1));
}

classroom::Id ResultsPage::sheetFor(int row, int question) const {
  const Result& result = results_[row];
  if (question >= std::ssize(result.cells)) return 0;
  if (const classroom::Sheet* holder = result.cells[question].sheet) return holder->id;
  const auto sheet = std::ranges::find(result.sheets, result.list, &classroom::Sheet::list);
  return sheet != result.sheets.end() ? (*sheet)->id : 0;
}

void ResultsPage::markSelection(Verdict verdict) {
  std::vector<std::pair<int, int>> chosen;
  for (const QModelIndex& index : table_->selectionModel()->selectedIndexes()) {
    if (index.column() > 0 && columns_[index.column() - 1].list == results_[index.row()].list)
      chosen.emplace_back(index.row(), columns_[index.column() - 1].index);
  }
  std::vector<store::DecisionAt> decisions;
  for (const auto& [row, question] : chosen) {
    const classroom::Pupil* pupil = results_[row].pupil;
    if (results_[row].standing == classroom::Standing::kExcused)
      open().setExcused(pupil->id, false);
    if (results_[row].cells.empty() && pupil != nullptr) open().addTypedSheet(*pupil);
    if (const classroom::Id sheet = sheetFor(row, question); sheet != 0)
      decisions.emplace_back(open().decisionOn(sheet, question)).decision.verdict = verdict;
  }
  open().decide("Type a mark", decisions);
  const QModelIndex next =
      table_->currentIndex().siblingAtColumn(table_->currentIndex().column() + 1);
  if (chosen.size() == 1 && next.isValid()) table_->setCurrentIndex(next);
}

}  // namespace penmark::ui
