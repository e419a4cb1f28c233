#include "ui/practice/summary_page.h"

#include <QPushButton>
#include <QVBoxLayout>

#include "ui/actions.h"
#include "ui/theme.h"

namespace penmark::ui {

SummaryPage::SummaryPage(const std::function<void()>& onDone)
    : score_(newLabel({}, "written")), words_(new QListWidget), charts_(new ProgressCharts) {
  score_->setObjectName("score");
  words_->setObjectName("outcomes");
  words_->setAccessibleName("Your words");
  words_->setProperty("role", "choices");
  words_->setSelectionMode(QListWidget::NoSelection);
  words_->setFocusPolicy(Qt::NoFocus);
  words_->setWrapping(true);
  words_->setResizeMode(QListWidget::Adjust);
  QPushButton* done = newButton("Done", "big", this, onDone);
  newAction(this, {"Leave", {}, {Qt::Key_Return, Qt::Key_Enter}}, onDone)->setAutoRepeat(false);
  auto* layout = new QVBoxLayout(this);
  layout->setSpacing(14);
  layout->addLayout(newRow({score_, done}, 0));
  layout->addWidget(words_, 3);
  layout->addWidget(charts_, 2);
}

void SummaryPage::present(const classroom::Round& round,
                          std::span<const classroom::Attempt> attempts) {
  words_->clear();
  int firstTime = 0;
  for (size_t index = 0; const auto& [misses, gotRight] : round.outcomes()) {
    const QString word =
        QString::fromStdString(round.plan().words[index++].answer).section('|', 0, 0);
    auto* item = new QListWidgetItem(misses == 0 ? "★  " + word
                                     : gotRight  ? "✓  " + word + "  (you got there)"
                                                 : "↻  " + word + "  (keep practising)");
    item->setForeground(misses == 0 ? colours().sure
                        : gotRight  ? colours().text
                                    : colours().unsure);
    words_->addItem(item);
    firstTime += misses == 0 ? 1 : 0;
  }
  score_->setText(QString("%1 of %2 right first time").arg(firstTime).arg(round.outcomes().size()));
  charts_->present(attempts);
}

}  // namespace penmark::ui
