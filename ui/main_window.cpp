#include "ui/main_window.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGridLayout>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>

#include "ui/actions.h"
#include "ui/theme.h"
#include "ui/word_list_dialog.h"

namespace penmark::ui {
namespace {

constexpr int kNoticeMilliseconds = 6000;

/// Links to anywhere else are left out: Penmark never goes online.
QStringList localFilesIn(const QMimeData* data) {
  QStringList paths;
  for (const QUrl& url : data->urls()) {
    if (url.isLocalFile()) paths += url.toLocalFile();
  }
  return paths;
}

void fill(QMenu* menu, const QList<QAction*>& actions) {
  menu->clear();
  for (QAction* action : actions) {
    if (action == nullptr) {
      menu->addSeparator();
    } else {
      menu->addAction(action);
    }
  }
}

}  // namespace

MainWindow::MainWindow(Workspace& workspace)
    : workspace_(workspace),
      write_(new WriteView(workspace)),
      scans_(new ScansView(workspace)),
      views_(new QStackedWidget),
      common_(makeCommonActions()),
      fileMenu_(menuBar()->addMenu("&File")),
      editMenu_(menuBar()->addMenu("&Edit")),
      viewMenu_(menuBar()->addMenu("&View")) {
  setWindowTitle("Penmark");
  setWindowIcon(QIcon(":/icons/penmark.svg"));
  setAcceptDrops(true);
  menuBar()->addMenu("&Help")->addAction("About Penmark", this, [this] {
    QMessageBox::about(this, "About Penmark",
                       "Penmark " PENMARK_VERSION
                       " reads English handwriting as it was written, "
                       "misspellings included. It works offline.\n\nIts models are meant for "
                       "non-commercial teaching.");
  });
  views_->addWidget(write_);
  views_->addWidget(scans_);
  auto* centre = new QWidget;
  auto* layout = new QGridLayout(centre);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(makeRail(), 0, 0, 2, 1);
  layout->addWidget(views_, 0, 1);
  layout->addWidget(makeProblemBanner(), 1, 1);
  layout->setRowStretch(0, 1);
  setCentralWidget(centre);
  statusBar()->setSizeGripEnabled(false);
  connect(&workspace, &Workspace::notice, this, [this](const QString& message) {
    statusBar()->showMessage(message, kNoticeMilliseconds);
  });

  if (!restoreGeometry(workspace.store().setting("window").toByteArray()))
    resize(QSize(1280, 820).boundedTo(screen()->availableSize()));
  showView(workspace.store().setting("view") == "scans" ? static_cast<View&>(*scans_) : *write_);
}

QWidget* MainWindow::makeRail() {
  tabs_ = {
      newAction(this, {"Write", "pen", {Qt::CTRL | Qt::Key_1}}, [this] { showView(*write_); }),
      newAction(this, {"Scans", "page", {Qt::CTRL | Qt::Key_2}}, [this] { showView(*scans_); })};
  auto* group = new QActionGroup(this);
  for (QAction* tab : tabs_) group->addAction(tab)->setCheckable(true);
  QToolBar* rail = newToolBar(tabs_ + QList<QAction*>{nullptr, findChild<QAction*>("Word list")});
  rail->setProperty("role", "rail");
  rail->setOrientation(Qt::Vertical);
  rail->setIconSize({30, 30});
  return rail;
}

QWidget* MainWindow::makeProblemBanner() {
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
  connect(dismiss, &QPushButton::clicked, banner, &QWidget::hide);
  connect(dismiss, &QPushButton::clicked, messages, &QPlainTextEdit::clear);
  connect(&workspace_, &Workspace::problem, banner, [banner, messages](const QString& message) {
    if (!messages->toPlainText().endsWith(message)) messages->appendPlainText(message);
    messages->setFixedHeight(
        std::clamp(messages->blockCount(), 2, 5) * messages->fontMetrics().lineSpacing() + 12);
    banner->show();
  });
  return banner;
}

View::Menus MainWindow::makeCommonActions() {
  View::Menus common{
      {nullptr,
       newAction(
           this,
           {"Word list…", "list", {Qt::CTRL | Qt::Key_L}, "Words to offer ahead of the dictionary"},
           [this] { WordListDialog(workspace_, this).exec(); }),
       newAction(this, {"Quit", {}, {Qt::CTRL | Qt::Key_Q}}, [this] { close(); })},
      {nullptr, newAction(this, {"Paste picture", {}, {QKeySequence::Paste}},
                          [this] {
                            if (!take(QApplication::clipboard()->mimeData()))
                              Q_EMIT workspace_.notice("The clipboard has no picture or file.");
                          })},
      {nullptr}};
  const auto saved = static_cast<Theme>(workspace_.store().setting("theme").toInt());
  auto* themes = new QActionGroup(this);
  for (const auto& [name, theme] : {std::pair{"Desktop's colours", Theme::kSystem},
                                    {"Light", Theme::kLight},
                                    {"Dark", Theme::kDark}}) {
    QAction* action = newAction(this, {name}, [this, chosen = theme] {
      applyTheme(chosen);
      workspace_.remember("theme", static_cast<int>(chosen));
    });
    themes->addAction(action)->setCheckable(true);
    action->setChecked(theme == saved);
    common.view += action;
  }
  applyTheme(saved);
  return common;
}

void MainWindow::showView(View& view) {
  views_->setCurrentWidget(&view);
  tabs_[views_->currentIndex()]->setChecked(true);
  fill(fileMenu_, view.menus().file + common_.file);
  fill(editMenu_, view.menus().edit + common_.edit);
  fill(viewMenu_, tabs_ + QList<QAction*>{nullptr} + view.menus().view + common_.view);
  view.setFocus();
}

void MainWindow::openFiles(const QStringList& paths) {
  if (paths.empty()) return;
  if (paths.size() == 1 && formats::isInk(paths[0])) {
    showView(*write_);
    return write_->openInk(paths[0]);
  }
  showView(*scans_);
  scans_->library().importFiles(paths);
}

bool MainWindow::take(const QMimeData* data) {
  if (data == nullptr) return false;
  const QStringList paths = localFilesIn(data);
  const auto image = paths.empty() ? data->imageData().value<QImage>() : QImage();
  if (image.isNull()) {
    openFiles(paths);
    return !paths.empty();
  }
  showView(*scans_);
  scans_->library().importImage(image);
  return true;
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
  // Only ever a copy: after a move, the file manager would delete the original.
  event->setDropAction(Qt::CopyAction);
  event->setAccepted(event->mimeData()->hasImage() || !localFilesIn(event->mimeData()).empty());
}

void MainWindow::dropEvent(QDropEvent* event) {
  event->setDropAction(Qt::CopyAction);
  event->setAccepted(take(event->mimeData()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
  if (scans_->tasks().busy() &&
      QMessageBox::question(this, "Quit",
                            "Pages are still being read or exported. Stop, and quit?") !=
          QMessageBox::Yes) {
    return event->ignore();
  }
  workspace_.remember("window", saveGeometry());
  workspace_.remember("view", views_->currentWidget() == scans_ ? "scans" : "write");
}

}  // namespace penmark::ui
