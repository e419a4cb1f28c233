#include "ui/problem_banner.h"

#include <algorithm>

#include <QHBoxLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace penmark::ui {

QWidget* newProblemBanner(Workspace& workspace) {
  auto* banner = new QFrame;
  banner->setProperty("role", "problem");
  auto* messages = new QPlainTextEdit;
  messages->setObjectName("problems");
  messages->setAccessibleName("Problems");
  messages->setReadOnly(true);
  auto* dismiss = new QPushButton("Dismiss");
  dismiss->setProperty("role", "quiet");
  auto* layout = new QHBoxLayout(banner);
  layout->setContentsMargins(18, 6, 18, 6);
  layout->addWidget(messages);
  layout->addWidget(dismiss);
  banner->hide();
  QObject::connect(dismiss, &QPushButton::clicked, banner, &QWidget::hide);
  QObject::connect(dismiss, &QPushButton::clicked, messages, &QPlainTextEdit::clear);
  QObject::connect(
      &workspace, &Workspace::problem, banner, [banner, messages](const QString& message) {
        if (!messages->toPlainText().endsWith(message)) messages->appendPlainText(message);
        messages->setFixedHeight(
            std::clamp(messages->blockCount(), 2, 5) * messages->fontMetrics().lineSpacing() + 12);
        banner->show();
      });
  return banner;
}

}  // namespace penmark::ui
