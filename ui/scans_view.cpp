#include "ui/scans_view.h"

#include <QFileDialog>
#include <QPushButton>
#include <QScrollBar>
#include <QSplitter>
#include <QStackedWidget>
#include <QVBoxLayout>

#include "formats/images.h"
#include "jobs/stored_pages.h"
#include "reading/editing.h"
#include "ui/actions.h"
#include "ui/inspector.h"
#include "ui/questions.h"
#include "ui/review_panel.h"
#include "ui/text_pane.h"

namespace penmark::ui {

using reading::Page;
using reading::Place;

ScansView::ScansView(Workspace& workspace)
    : workspace_(workspace),
      tasks_(new TaskBar(workspace.problemReporter())),
      library_(workspace, *tasks_),
      list_(newPageList(library_.model())),
      pageView_(new PageView(library_.editor())),
      text_(new TextPane(library_.editor())),
      body_(new QStackedWidget) {
  body_->addWidget(makeWelcome());
  body_->addWidget(makeDesk());
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(makeTools());
  layout->addWidget(body_, 1);
  layout->addWidget(tasks_);
  setFocusProxy(pageView_);

  connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
          [this](const QModelIndex& index) {
            library_.open(index.row());
            pageView_->verticalScrollBar()->setValue(0);
          });
  connect(&library_, &ScanLibrary::importBegan, this, [this](int row) {
    // Someone who is typing is left where they are.
    if (text_->hasFocus()) return;
    showRow(row);
    if (isVisible()) pageView_->setFocus();
  });
  connect(&library_, &ScanLibrary::pictureChanged, this, [this] {
    pageView_->setPicture(
        formats::turned(library_.picture(), library_.editor().page().quarterTurns));
  });
  connect(&library_.editor(), &PageEditor::changed, this, &ScansView::refresh);
  connect(pageView_, &PageView::typingWanted, this, [this](const QString& letters) {
    text_->setFocus();
    if (!letters.isEmpty()) text_->insertPlainText(letters);
  });
  showRow(library_.model().rowCount({}) - 1);
  refresh();
}

// Its tasks use the library, so they must end before that does.
ScansView::~ScansView() {
  delete tasks_;
}

QWidget* ScansView::makeWelcome() {
  return newWelcome("Drop scans or photos here",
                    "Images, PDFs or a whole folder. They stay on this computer.",
                    {newButton("Open scans…", "plain", this, [this] { chooseFiles(); }),
                     newButton("Try a sample", "quiet", this,
                               [this] { library_.importFiles({":/samples/worksheet.png"}); })});
}

QWidget* ScansView::makeDesk() {
  auto* review = new ReviewPanel(
      library_.editor(),
      [this](const reading::Word& word) {
        return jobs::cropOf(library_.picture(), library_.editor().page(), word.box);
      },
      "Click a word, or press F3 for the next one to check.");
  connect(&library_, &ScanLibrary::pictureChanged, review, &ReviewPanel::refresh);
  text_->setPlaceholderText("No writing was found on this page. Use Draw box to point some out.");
  auto* side = new QWidget;
  side->setMinimumWidth(320);
  auto* sideLayout = new QVBoxLayout(side);
  sideLayout->setContentsMargins({});
  sideLayout->addWidget(review);
  sideLayout->addWidget(text_);
  auto* desk = new QSplitter;
  desk->setChildrenCollapsible(false);
  desk->setHandleWidth(8);
  desk->addWidget(list_);
  desk->addWidget(pageView_);
  desk->addWidget(side);
  desk->setStretchFactor(1, 1);
  desk->setSizes({140, 640, 370});
  return desk;
}

QList<QAction*> ScansView::makeBoxTools() {
  PageEditor& editor = library_.editor();
  auto* draw = newAction(this,
                         {"Draw box",
                          "box",
                          {Qt::CTRL | Qt::Key_B},
                          "Drag around a missed word; or hold Shift and drag"},
                         [] {});
  draw->setCheckable(true);
  connect(draw, &QAction::toggled, pageView_, &PageView::setDrawing);
  connect(pageView_, &PageView::boxDrawn, draw, [draw] { draw->setChecked(false); });
  auto* split = newAction(
      this, {"Split", "split", {Qt::CTRL | Qt::Key_T}, "Split the box where you clicked it"},
      [this, &editor] {
        editor.editSelected("Split box", [this](Page& page, Place place) {
          reading::splitBox(page, place, pageView_->splitShare());
          return place;
        });
      });
  auto* merge = newAction(
      this, {"Merge", "merge", {Qt::CTRL | Qt::Key_M}, "Join the box to the next one in its line"},
      [&editor] {
        editor.editSelected("Merge boxes", [](Page& page, Place place) {
          reading::mergeWithNext(page, place);
          return place;
        });
      });
  auto* remove = newAction(this, {"Delete box", "delete", {Qt::Key_Delete}}, [this, &editor] {
    if (list_->hasFocus()) return removeSelectedPages();
    editor.editSelected("Delete box", [](Page& page, Place place) {
      reading::removeBox(page, place);
      return std::nullopt;
    });
  });
  needPage_ += {draw, remove};
  needWord_ += {split, merge};
  return {draw, split, merge, remove};
}

QAction* ScansView::makeInspector() {
  auto* inspector = new Inspector(
      workspace_,
      [this]() -> Inspector::Subject {
        const PageEditor& editor = library_.editor();
        if (editor.word() != nullptr)
          return {jobs::cropOf(library_.picture(), editor.page(), editor.word()->box)};
        return {formats::turned(library_.picture(), editor.page().quarterTurns), true};
      },
      this);
  connect(&library_.editor(), &PageEditor::changed, inspector, &Inspector::refresh);
  connect(&library_, &ScanLibrary::pictureChanged, inspector, &Inspector::refresh);
  return inspector->opener();
}

QWidget* ScansView::makeTools() {
  const auto pageAction = [this](const ActionSpec& spec, const std::function<void()>& onTrigger) {
    return needPage_.emplace_back(newAction(this, spec, onTrigger));
  };
  auto* open = newAction(this, {"Open…", "open", {QKeySequence::Open}, "Open images or PDFs"},
                         [this] { chooseFiles(); });
  auto* openFolder = newAction(this, {"Open folder…"}, [this] {
    const QString folder = QFileDialog::getExistingDirectory(this, "Open a folder of scans");
    if (!folder.isEmpty()) library_.importFiles({folder});
  });
  auto* exportAll = pageAction({"Export…", "save", {Qt::CTRL | Qt::Key_E}, "Export every page"},
                               [this] { chooseExport(library_.model().pages()); });
  auto* exportSome =
      pageAction({"Export selected pages…"}, [this] { chooseExport(selectedPages()); });
  auto* removePages = pageAction({"Remove selected pages…"}, [this] { removeSelectedPages(); });
  auto* again = pageAction({"Read again",
                            "again",
                            {Qt::Key_F5},
                            "Read the selected pages again, keeping your corrections"},
                           [this] { library_.readAgain(selectedPages()); });
  auto* copy = pageAction({"Copy text", "copy", {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
                          [this] { workspace_.copyText(library_.editor().page()); });
  auto* next = pageAction({"Next to check", "next", {Qt::Key_F3}, "Go to the next doubtful word"},
                          [this] { goToNextDoubtful(); });
  auto* confirm = pageAction({"Confirm",
                              "confirm",
                              {Qt::Key_Return, Qt::Key_Enter},
                              "The text is right; go to the next doubtful word"},
                             [this] {
                               library_.editor().confirm();
                               goToNextDoubtful();
                               pageView_->setFocus();
                             });
  auto* zoomIn =
      pageAction({"Zoom in", "zoom-in", {QKeySequence::ZoomIn, Qt::CTRL | Qt::Key_Equal}},
                 [this] { pageView_->zoom(1.25); });
  auto* zoomOut = pageAction({"Zoom out", "zoom-out", {QKeySequence::ZoomOut}},
                             [this] { pageView_->zoom(0.8); });
  auto* fit = pageAction({"Fit", "fit", {Qt::CTRL | Qt::Key_0}, "Fit the page's width"},
                         [this] { pageView_->fitWidth(); });
  const auto [undo, redo] = newUndoActions(this, &library_.history());
  const QList<QAction*> boxTools = makeBoxTools();
  QAction* inspect = needPage_.emplace_back(makeInspector());
  list_->addActions({again, exportSome, removePages});
  list_->setContextMenuPolicy(Qt::ActionsContextMenu);
  using List = QList<QAction*>;
  setMenus({{open, openFolder, nullptr, exportAll, exportSome, nullptr, again, removePages},
            List{undo, redo, nullptr, copy, confirm, nullptr} + boxTools,
            {next, inspect, zoomIn, zoomOut, fit}});
  return newToolBar(List{open, exportAll, again, nullptr, next, confirm, nullptr} + boxTools +
                    List{nullptr, undo, redo, nullptr, zoomOut, zoomIn, fit, inspect});
}

void ScansView::chooseFiles() {
  const QStringList paths = QFileDialog::getOpenFileNames(this, "Open scans", {}, scanFilter());
  if (!paths.empty()) library_.importFiles(paths);
}

void ScansView::chooseExport(const std::vector<store::PageSummary>& pages) {
  if (pages.empty()) return;
  QStringList filters;
  for (const formats::ExportFormat& format : formats::kExportFormats)
    filters += QString("%1 (*.%2)").arg(format.description, format.extension);
  QFileDialog dialog(
      this, pages.size() == 1 ? "Export 1 page" : QString("Export %1 pages").arg(pages.size()));
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters(filters);
  const auto chosen = [&] {
    return &formats::kExportFormats.at(
        std::max<qsizetype>(0, filters.indexOf(dialog.selectedNameFilter())));
  };
  dialog.setDefaultSuffix(chosen()->extension);
  connect(&dialog, &QFileDialog::filterSelected, this,
          [&] { dialog.setDefaultSuffix(chosen()->extension); });
  dialog.selectFile(QFileInfo(pages[0].file).completeBaseName() + " read");
  if (dialog.exec() != QDialog::Accepted) return;
  const QString path = dialog.selectedFiles().at(0);
  const formats::ExportFormat* named =
      formats::findFormat(formats::kExportFormats, QFileInfo(path).suffix());
  library_.exportPages(pages, *(named != nullptr ? named : chosen()), path);
}

std::vector<store::PageSummary> ScansView::selectedPages() {
  QModelIndexList rows = list_->selectionModel()->selectedRows();
  if (rows.empty() && list_->currentIndex().isValid()) rows += list_->currentIndex();
  std::sort(rows.begin(), rows.end());
  std::vector<store::PageSummary> pages;
  for (const QModelIndex& row : rows) pages.push_back(library_.model().pages()[row.row()]);
  return pages;
}

void ScansView::removeSelectedPages() {
  const std::vector<store::PageSummary> pages = selectedPages();
  const QString question =
      QString(
          "Remove %1 from Penmark, with any corrections? This cannot be undone. The original files "
          "are not touched.")
          .arg(pages.size() == 1 ? "this page" : QString("these %1 pages").arg(pages.size()));
  if (pages.empty() || !confirm(this, question, "Remove")) return;
  const int row = list_->currentIndex().row();
  list_->setCurrentIndex({});
  library_.remove(pages);
  showRow(std::min(row, library_.model().rowCount({}) - 1));
  refresh();
}

void ScansView::showRow(int row) {
  list_->selectionModel()->setCurrentIndex(library_.model().index(row),
                                           QItemSelectionModel::ClearAndSelect);
}

void ScansView::goToNextDoubtful() {
  PageEditor& editor = library_.editor();
  if (editor.selectNextDoubtful()) return;
  const auto& pages = library_.model().pages();
  const int count = static_cast<int>(pages.size());
  for (int step = 1; step <= count; ++step) {
    const int row = (list_->currentIndex().row() + step) % count;
    if (pages[row].doubtfulWords == 0) continue;
    showRow(row);
    editor.select({});
    if (editor.selectNextDoubtful()) return;
  }
  Q_EMIT workspace_.notice("No doubtful words are left.");
}

void ScansView::refresh() {
  const bool hasPages = library_.model().rowCount({}) > 0;
  body_->setCurrentIndex(hasPages ? 1 : 0);
  for (QAction* action : needPage_) action->setEnabled(hasPages);
  for (QAction* action : needWord_) action->setEnabled(library_.editor().word() != nullptr);
}

}  // namespace penmark::ui
