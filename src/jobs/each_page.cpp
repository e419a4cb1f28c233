#include "jobs/each_page.h"

#include <deque>
#include <future>

#include <QCollator>
#include <QDir>
#include <QThreadPool>

#include "formats/files.h"

namespace penmark::jobs {
namespace {

/// Pages being worked on, which come out in the order in which they went in.
class Pipeline {
 public:
  explicit Pipeline(int files) : progress_{0, files} {
    pool_.setMaxThreadCount(std::min(QThread::idealThreadCount(), kMostPagesAtOnce));
  }

  void expect(int morePages) { progress_.pagesKnown += morePages; }

  void add(const PageName& name, std::function<Delivery()> work) {
    const auto task = std::make_shared<std::packaged_task<Delivery()>>(std::move(work));
    pending_.emplace_back(name, task->get_future());
    pool_.start([task] { (*task)(); });
    deliverDownTo(pool_.maxThreadCount());
  }

  void deliverDownTo(size_t left) {
    for (; pending_.size() > left; pending_.pop_front()) {
      ++progress_.pagesDone;
      pending_.front().second.get()(pending_.front().first, progress_);
    }
  }

 private:
  Progress progress_;
  std::deque<std::pair<PageName, std::future<Delivery>>> pending_;
  QThreadPool pool_;
};

std::unique_ptr<formats::Document> openDocument(const QString& path) {
  if (QFileInfo(path).isDir())
    throw formats::FileError("The folder has no images, PDFs or InkML files.");
  return formats::Document::open(path);
}

}  // namespace

QStringList expandFolders(const QStringList& paths) {
  // Not the user's locale: in the C locale, Qt ignores the numeric mode.
  QCollator natural(QLocale::English);
  natural.setNumericMode(true);
  QStringList files;
  for (const QString& path : paths) {
    const QDir folder(path);
    QStringList names = !path.isEmpty() && folder.exists()
                            ? folder.entryList(QDir::Files, QDir::Name)
                            : QStringList();
    names.removeIf(
        [&](const QString& name) { return !formats::looksLikeDocument(folder.filePath(name)); });
    std::stable_sort(names.begin(), names.end(), natural);
    for (const QString& name : names) files += folder.filePath(name);
    if (names.empty()) files += path;
  }
  return files;
}

QString messageOf(const std::exception& error) {
  return QString(error.what()).section('\n', 0, 0);
}

void forEachPage(const QStringList& paths,
                 const std::function<Delivery(const formats::PageContent&)>& work,
                 const std::function<Delivery(const QString&)>& failure,
                 const std::stop_token& stop) {
  const auto workOn = [&](const formats::PageContent& content) {
    try {
      return work(content);
    } catch (const std::exception& error) {
      return failure(messageOf(error));
    }
  };
  const QStringList files = expandFolders(paths);
  Pipeline pipeline(static_cast<int>(files.size()));
  for (const QString& file : files) {
    std::unique_ptr<formats::Document> document;
    for (int index = 0; index < (document ? document->pageCount() : 1); ++index) {
      if (stop.stop_requested()) return;
      std::function<Delivery()> task;
      try {
        if (!document) {
          document = openDocument(file);
          pipeline.expect(document->pageCount() - 1);
        }
        task = [&workOn, content = document->page(index)] { return workOn(content); };
      } catch (const std::exception& error) {
        task = [delivery = failure(messageOf(error))] { return delivery; };
      }
      pipeline.add({file, index + 1}, std::move(task));
    }
  }
  pipeline.deliverDownTo(0);
}

}  // namespace penmark::jobs
