#include "jobs/read_files.h"

#include <deque>
#include <future>

#include <QCollator>
#include <QDir>
#include <QThreadPool>

#include "formats/files.h"
#include "formats/images.h"

namespace penmark::jobs {
namespace {

using formats::PageResult;

/// Each takes up to 250 MB.
constexpr int kMostPagesAtOnce = 4;

/// Pages being read, which come out in the order in which they went in.
class Pipeline {
 public:
  Pipeline(const PageHandler& onPage, int files) : onPage_(onPage), progress_{0, files} {
    pool_.setMaxThreadCount(std::min(QThread::idealThreadCount(), kMostPagesAtOnce));
  }

  void expect(int morePages) { progress_.pagesKnown += morePages; }

  void add(const QString& file, int number, std::function<PageResult()> read) {
    const auto task = std::make_shared<std::packaged_task<PageResult()>>(std::move(read));
    pending_.push_back({file, number, task->get_future()});
    pool_.start([task] { (*task)(); });
    deliverDownTo(pool_.maxThreadCount());
  }

  void deliverDownTo(size_t left) {
    for (; pending_.size() > left; pending_.pop_front()) {
      PageResult result = pending_.front().result.get();
      result.file = pending_.front().file;
      result.number = pending_.front().number;
      ++progress_.pagesDone;
      onPage_(std::move(result), progress_);
    }
  }

 private:
  struct Pending {
    QString file;
    int number;
    std::future<PageResult> result;
  };
  const PageHandler& onPage_;
  Progress progress_;
  std::deque<Pending> pending_;
  QThreadPool pool_;
};

std::function<PageResult()> failure(const std::exception& error) {
  return [message = QString(error.what())] { return PageResult{.file = {}, .error = message}; };
}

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

PageResult readPage(const reading::Engine& engine, const formats::PageContent& content,
                    const reading::ReadOptions& options) {
  PageResult result;
  try {
    if (const auto* image = std::get_if<QImage>(&content)) {
      result.picture = *image;
      result.page = engine.readImage(formats::toGrey(*image), options);
    } else {
      const auto& strokes = std::get<ink::Ink>(content);
      result.page = engine.readInk(strokes, options);
      const QSizeF size =
          QSizeF(result.page.size.width, result.page.size.height).expandedTo({1e-6, 1e-6});
      const double scale = 1200 / std::max(size.width(), size.height());
      result.picture = formats::drawInk(strokes, (size * scale).toSize().expandedTo({1, 1}), scale);
    }
  } catch (const std::exception& error) {
    result.error = QString(error.what()).section('\n', 0, 0);
  }
  return result;
}

void readFiles(const reading::Engine& engine, const QStringList& paths,
               const reading::ReadOptions& options, const PageHandler& onPage,
               const std::stop_token& stop) {
  const QStringList files = expandFolders(paths);
  Pipeline pipeline(onPage, static_cast<int>(files.size()));
  for (const QString& file : files) {
    std::unique_ptr<formats::Document> document;
    for (int index = 0; index < (document ? document->pageCount() : 1); ++index) {
      if (stop.stop_requested()) return;
      std::function<PageResult()> read;
      try {
        if (!document) {
          document = openDocument(file);
          pipeline.expect(document->pageCount() - 1);
        }
        read = [&, content = document->page(index)] { return readPage(engine, content, options); };
      } catch (const std::exception& error) {
        read = failure(error);
      }
      pipeline.add(file, index + 1, std::move(read));
    }
  }
  pipeline.deliverDownTo(0);
}

}  // namespace penmark::jobs
