#pragma once

#include <atomic>
#include <functional>

#include <QObject>
#include <QThreadPool>

namespace penmark::ui {

/// Runs jobs one after another off the UI thread. Declare it after all that its jobs use: its
/// destructor waits for them.
class Worker {
 public:
  /// What a job leaves to be done on the UI thread. It may be empty.
  using Then = std::function<void()>;

  /// `onError` gets the message of a job that throws, on the UI thread.
  explicit Worker(std::function<void(const QString&)> onError) : onError_(std::move(onError)) {
    pool_.setMaxThreadCount(1);
    pool_.setExpiryTimeout(-1);
  }

  void run(std::function<Then()> job) {
    pool_.start([this, job = std::move(job)] {
      try {
        if (Then then = job()) post(std::move(then));
      } catch (const std::exception& error) {
        post([this, message = QString(error.what())] { onError_(message); });
      }
    });
  }

  /// Like run, but the job or its result is dropped once a newer one has been asked for.
  void runLatest(std::function<Then()> job) {
    run([this, number = ++latest_, job = std::move(job)]() -> Then {
      if (number != latest_) return {};
      return [this, number, then = job()] {
        if (then && number == latest_) then();
      };
    });
  }

  /// From a job: has `then` done on the UI thread.
  void post(Then then) {
    QMetaObject::invokeMethod(&uiThread_, std::move(then), Qt::QueuedConnection);
  }

 private:
  std::function<void(const QString&)> onError_;
  std::atomic<uint64_t> latest_ = 0;
  QObject uiThread_;
  QThreadPool pool_;
};

}  // namespace penmark::ui
