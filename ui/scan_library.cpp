#include "ui/scan_library.h"

#include <QTime>

#include "formats/files.h"
#include "formats/images.h"
#include "jobs/stored_pages.h"
#include "reading/editing.h"

namespace penmark::ui {

using reading::Page;
using store::PageId;
using store::PageSummary;

ScanLibrary::ScanLibrary(Workspace& workspace, TaskBar& tasks)
    : workspace_(workspace),
      tasks_(tasks),
      model_(workspace),
      loader_(workspace.problemReporter()),
      boxReader_(workspace.problemReporter()) {
  connect(&editor_, &PageEditor::edited, this, [this] {
    if (open_) save(*open_, editor_.page());
    readNewBoxes();
  });
  saveAgain_.callOnTimeout([this] {
    if (saveWaitingPages()) Q_EMIT workspace_.notice("Your changes are saved now.");
  });
}

bool ScanLibrary::saveWaitingPages() {
  saveAgain_.stop();
  std::erase_if(unsaved_, [this](const auto& waiting) {
    return workspace_.attempt([&] { workspace_.store().savePage(waiting.first, waiting.second); });
  });
  if (unsaved()) saveAgain_.start(kSaveAgainAfter);
  return !unsaved();
}

Page ScanLibrary::load(PageId id) {
  return unsaved_.contains(id) ? unsaved_.at(id) : workspace_.store().page(id);
}

void ScanLibrary::save(PageId id, const Page& page) {
  unsaved_[id] = page;
  saveWaitingPages();
  model_.setDoubtful(id, store::doubtfulWordsIn(page));
}

void ScanLibrary::importFiles(const QStringList& paths) {
  importWith([paths, recogniser = workspace_.recogniser()](const TaskBar::Control& control,
                                                           const jobs::PageHandler& onPage) {
    jobs::readFiles(recogniser.engine(), paths, recogniser.options(), onPage, control.stop);
  });
}

void ScanLibrary::importImage(const QImage& image) {
  importWith([image, recogniser = workspace_.recogniser()](const TaskBar::Control&,
                                                           const jobs::PageHandler& onPage) {
    formats::checkPageSize(image.size());
    formats::PageResult result =
        jobs::readPage(recogniser.engine(), formats::opaque(image), recogniser.options());
    result.file = "Pasted at " + QTime::currentTime().toString("HH:mm");
    onPage(std::move(result), {1, 1});
  });
}

void ScanLibrary::importWith(
    std::function<void(const TaskBar::Control&, const jobs::PageHandler&)> read) {
  tasks_.start("Reading", [this, read = std::move(read),
                           path = workspace_.storePath()](const TaskBar::Control& control) {
    store::Store store(path);
    bool first = true;
    read(control, [&](const formats::PageResult& result, jobs::Progress progress) {
      control.report(progress);
      if (!result.error.isEmpty()) {
        return control.post(
            [this, message = result.failure()] { Q_EMIT workspace_.problem(message); });
      }
      control.post(
          [this, page = jobs::keepPage(store, result), announce = std::exchange(first, false)] {
            model_.append(page);
            if (announce) Q_EMIT importBegan(model_.rowCount({}) - 1);
          });
    });
  });
}

void ScanLibrary::open(int row) {
  open_.reset();
  Page page;
  if (row >= 0 && row < model_.rowCount({})) {
    const PageId id = model_.pages()[row].id;
    if (workspace_.attempt([&] { page = load(id); })) open_ = id;
  }
  QUndoStack* stack = open_ ? &histories_[*open_] : nullptr;
  if (stack != nullptr) history_.addStack(stack);
  history_.setActiveStack(stack);
  picture_ = {};
  editor_.open(std::move(page), stack);
  Q_EMIT pictureChanged();
  loader_.runLatest([this, id = open_, path = workspace_.storePath()] {
    return [this, picture = id ? jobs::loadPicture(store::Store(path), *id) : QImage()] {
      picture_ = picture;
      Q_EMIT pictureChanged();
      readNewBoxes();
    };
  });
}

void ScanLibrary::readNewBoxes() {
  const auto isUnread = [this](reading::Place place) {
    return editor_.page().at(place).written.empty();
  };
  if (picture_.isNull() || std::ranges::none_of(editor_.page().places(), isUnread)) return;
  boxReader_.runLatest(
      [this, before = editor_.page(), picture = picture_, recogniser = workspace_.recogniser()] {
        Page after = before;
        for (const reading::Place place : before.places()) {
          if (!before.at(place).written.empty()) continue;
          after.at(place) = jobs::readBox(recogniser.engine(), picture, before, before.at(place),
                                          recogniser.options());
        }
        return [this, before, after] {
          if (editor_.page() == before) editor_.replace(after, editor_.selection());
        };
      });
}

void ScanLibrary::readAgain(const std::vector<PageSummary>& pages) {
  tasks_.start(
      "Reading again", [this, pages, path = workspace_.storePath(),
                        recogniser = workspace_.recogniser()](const TaskBar::Control& control) {
        const store::Store store(path);
        for (int index = 0; index < std::ssize(pages) && !control.stop.stop_requested(); ++index) {
          const PageId id = pages[index].id;
          control.post([this, id,
                        fresh = jobs::readAgain(recogniser.engine(), jobs::loadPicture(store, id),
                                                store.page(id), recogniser.options())] {
            adoptReading(id, fresh);
          });
          control.report({index + 1, static_cast<int>(pages.size())});
        }
      });
}

void ScanLibrary::adoptReading(PageId id, const Page& fresh) {
  // Merged here and not in the task, so that edits made in the meantime are kept too.
  if (open_ == id) {
    editor_.edit("Read again", [&](Page& page) {
      page = reading::withPersonsWork(fresh, page);
      return std::nullopt;
    });
    Q_EMIT pictureChanged();
    return;
  }
  workspace_.attempt([&] { save(id, reading::withPersonsWork(fresh, load(id))); });
  histories_.erase(id);
}

void ScanLibrary::remove(const std::vector<PageSummary>& pages) {
  std::vector<PageId> ids;
  std::ranges::transform(pages, std::back_inserter(ids), &PageSummary::id);
  open(-1);
  if (!workspace_.attempt([&] { workspace_.store().removePages(ids); })) return;
  for (const PageId id : ids) {
    histories_.erase(id);
    unsaved_.erase(id);
  }
  model_.remove(ids);
}

void ScanLibrary::exportPages(const std::vector<PageSummary>& pages,
                              const formats::ExportFormat& format, const QString& path) {
  if (!saveWaitingPages()) return;
  tasks_.start("Exporting", [this, pages, &format, path,
                             storePath = workspace_.storePath()](const TaskBar::Control& control) {
    formats::naming(path, [&] {
      jobs::exportPages(store::Store(storePath), pages, format, path, control.report, control.stop);
    });
    if (!control.stop.stop_requested())
      control.post([this, path] { Q_EMIT workspace_.notice("Exported to " + path); });
  });
}

}  // namespace penmark::ui
