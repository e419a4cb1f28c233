#pragma once

#include <stop_token>

#include <QElapsedTimer>
#include <QFrame>

#include "jobs/read_files.h"
#include "ui/worker.h"

class QLabel;
class QProgressBar;

namespace penmark::ui {

/// Runs long tasks one after another, and shows the progress, the time left and a way to cancel.
class TaskBar : public QFrame {
  Q_OBJECT

 public:
  /// What a task gets, on its own thread.
  struct Control {
    std::stop_token stop;
    std::function<void(jobs::Progress)> report;
    /// Has something done on the UI thread.
    std::function<void(Worker::Then)> post;
  };

  explicit TaskBar(std::function<void(const QString&)> onError);
  ~TaskBar() override { stop_.request_stop(); }

  void start(const QString& activity, std::function<void(const Control&)> task);
  /// Stops the running task and those that wait.
  void cancel();
  bool busy() const { return tasks_ > 0; }

 private:
  void showProgress(const QString& activity, jobs::Progress progress);

  QLabel* label_;
  QProgressBar* bar_;
  QElapsedTimer clock_;
  int tasks_ = 0;
  std::stop_source stop_;
  Worker worker_;
};

}  // namespace penmark::ui
