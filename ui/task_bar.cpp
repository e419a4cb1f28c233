#include "ui/task_bar.h"

#include <QHBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QScopeGuard>

#include "ui/actions.h"

namespace penmark::ui {

TaskBar::TaskBar(std::function<void(const QString&)> onError)
    : label_(newLabel({}, "plain")), bar_(new QProgressBar), worker_(std::move(onError)) {
  setProperty("role", "card");
  bar_->setTextVisible(false);
  auto* button = new QPushButton("Cancel");
  button->setProperty("role", "quiet");
  connect(button, &QPushButton::clicked, this, &TaskBar::cancel);
  auto* layout = new QHBoxLayout(this);
  layout->setContentsMargins(14, 6, 6, 6);
  layout->addWidget(label_);
  layout->addWidget(bar_, 1);
  layout->addWidget(button);
  hide();
}

void TaskBar::start(const QString& activity, std::function<void(const Control&)> task) {
  if (tasks_++ == 0) showProgress(activity, {});
  show();
  worker_.run([this, activity, task = std::move(task), stop = stop_.get_token()] {
    const QScopeGuard finish([this] { worker_.post([this] { setVisible(--tasks_ > 0); }); });
    const Control control{stop,
                          [&](jobs::Progress progress) {
                            worker_.post([=, this] { showProgress(activity, progress); });
                          },
                          [this](Worker::Then then) { worker_.post(std::move(then)); }};
    control.report({});
    if (!stop.stop_requested()) task(control);
    return Worker::Then();
  });
}

void TaskBar::cancel() {
  std::exchange(stop_, {}).request_stop();
}

void TaskBar::showProgress(const QString& activity, jobs::Progress progress) {
  const auto [done, known] = progress;
  bar_->setRange(0, known);
  bar_->setValue(done);
  if (done == 0) {
    clock_.start();
    return label_->setText(activity + "…");
  }
  const qint64 seconds = clock_.elapsed() * (known - done) / done / 1000 + 1;
  label_->setText(QString("%1: %2 of %3 pages, about %4 %5 left")
                      .arg(activity)
                      .arg(done)
                      .arg(known)
                      .arg(seconds < 90 ? seconds : (seconds + 30) / 60)
                      .arg(seconds < 90 ? "s" : "min"));
}

}  // namespace penmark::ui
