#include "ui/practice/home_page.h"

#include <QGridLayout>

#include "ui/actions.h"
#include "ui/icons.h"

namespace penmark::ui {

HomePage::HomePage(const Voice& voice)
    : voice_(voice),
      titles_(new QListWidget),
      trouble_(newParagraph({}, "warning")),
      carryOn_(newButton("Carry on", "big", this, [this] { Q_EMIT unfinishedWanted(); })),
      charts_(new ProgressCharts) {
  titles_->setObjectName("lists");
  titles_->setAccessibleName("Word lists");
  titles_->setProperty("role", "choices");
  trouble_->setObjectName("trouble");
  auto* ways = new QVBoxLayout;
  ways->setSpacing(10);
  for (const auto& [name, picture] : {std::pair{"Listen and write", "speaker"},
                                      {"Look, cover, write", "eye"},
                                      {"Work it out from a clue", "list"}}) {
    QPushButton* button = newButton(
        name, "choice", this, [this, prompt = static_cast<classroom::Prompt>(prompts_.size())] {
          Q_EMIT roundWanted(lists_.at(titles_->currentRow()), prompt);
        });
    button->setIcon(icon(picture));
    ways->addWidget(prompts_.emplace_back(button));
  }
  ways->addWidget(trouble_);
  ways->addStretch();
  ways->addWidget(newButton("Just write", "quiet", this, [this] { Q_EMIT freeWritingWanted(); }), 0,
                  Qt::AlignRight);
  auto* layout = new QGridLayout(this);
  layout->setSpacing(14);
  layout->addWidget(carryOn_, 0, 0, 1, 2);
  layout->addWidget(newLabel("1  Pick your words", "cheer"), 1, 0);
  layout->addWidget(newLabel("2  Pick how to practise", "cheer"), 1, 1);
  layout->addWidget(titles_, 2, 0);
  layout->addLayout(ways, 2, 1);
  layout->addWidget(charts_, 3, 0, 1, 2);
  layout->setRowStretch(2, 3);
  layout->setRowStretch(3, 2);
  layout->setColumnStretch(0, 1);
  layout->setColumnStretch(1, 1);
  connect(titles_, &QListWidget::currentRowChanged, this, &HomePage::showPrompts);
}

void HomePage::present(const jobs::PracticeRecord& record) {
  titles_->clear();
  lists_ = record.lists;
  if (!record.mistakes.empty())
    lists_.insert(lists_.begin() + 1, {"Practise my mistakes", record.mistakes});
  for (const auto& [title, questions] : lists_)
    titles_->addItem(QString::fromStdString(title) + "  ·  " +
                     counted(std::ssize(questions), "word"));
  titles_->setCurrentRow(0);
  carryOn_->setVisible(record.unfinished.has_value());
  if (record.unfinished)
    carryOn_->setText("Carry on with " +
                      QString::fromStdString(record.unfinished->plan().title).replace('&', "&&"));
  charts_->present(record.attempts);
}

void HomePage::showPrompts() {
  if (titles_->currentRow() < 0) return;
  const QString trouble = voice_.trouble();
  trouble_->setText(trouble.isEmpty() ? "" : trouble + " Pick one of the other ways.");
  prompts_[static_cast<size_t>(classroom::Prompt::kDictation)]->setEnabled(trouble.isEmpty());
  prompts_[static_cast<size_t>(classroom::Prompt::kClue)]->setEnabled(std::ranges::any_of(
      lists_[titles_->currentRow()].questions,
      [](const classroom::Question& question) { return !classroom::hintFor(question).empty(); }));
}

}  // namespace penmark::ui
