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
#include <QPushButton>
#include <QScreen>
#include <QStackedWidget>
#include <QStatusBar>
#include <QTimer>

#include "ui/actions.h"
#include "ui/manual.h"
#include "ui/problem_banner.h"
#include "ui/questions.h"
#include "ui/theme.h"
#include "ui/word_list_dialog.h"

namespace penmark::ui {
namespace {

constexpr int kNoticeMilliseconds = 6000;

struct TabSpec {
  const char* name;
  const char* icon;
  const char* manualPage;
};
constexpr std::array<TabSpec, 5> kTabs{{{"Write", "pen", "window.md#write"},
                                        {"Scans", "page", "window.md#scans"},
                                        {"Tests", "tests", "marking.md"},
                                        {"Practice", "star", "practice.md"},
                                        {"Class", "pupils", "marking.md#the-class"}}};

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

MainWindow::MainWindow(School& school)
    : school_(school),
      workspace_(school.workspace()),
      views_(new QStackedWidget),
      common_(makeCommonActions()),
      fileMenu_(menuBar()->addMenu("&File")),
      editMenu_(menuBar()->addMenu("&Edit")),
      viewMenu_(menuBar()->addMenu("&View")) {
  setWindowTitle("Penmark");
  setWindowIcon(QIcon(":/icons/penmark.svg"));
  setAcceptDrops(true);
  QMenu* help = menuBar()->addMenu("&Help");
  help->addAction(newAction(this, {"Manual", {}, {Qt::Key_F1}}, [this] {
    auto* manual = findChild<Manual*>();
    (manual != nullptr ? manual : new Manual(this))->open(kTabs.at(shown_).manualPage);
  }));
  help->addAction("About Penmark", this, [this] {
    QMessageBox::about(this, "About Penmark",
                       "Penmark " PENMARK_VERSION
                       " reads English handwriting as it was written, "
                       "misspellings included. It works offline.\n\nIts models are meant for "
                       "non-commercial teaching.");
  });

  auto* centre = new QWidget;
  auto* layout = new QGridLayout(centre);
  layout->setContentsMargins({});
  layout->setSpacing(0);
  layout->addWidget(makeRail(), 0, 0, 2, 1);
  layout->addWidget(views_, 0, 1);
  layout->addWidget(newProblemBanner(workspace_), 1, 1);
  layout->setRowStretch(0, 1);
  setCentralWidget(centre);
  statusBar()->setSizeGripEnabled(false);
  connect(&workspace_, &Workspace::notice, this, [this](const QString& message) {
    statusBar()->showMessage(message, kNoticeMilliseconds);
  });

  if (!restoreGeometry(workspace_.store().setting("window").toByteArray()))
    resize(QSize(1280, 820).boundedTo(screen()->availableSize()));
  const auto* last =
      std::ranges::find(kTabs, workspace_.store().setting("view").toString(),
                        [](const TabSpec& tab) { return QString(tab.name).toLower(); });
  showView(last != kTabs.end() ? static_cast<Tab>(last - kTabs.begin()) : kWrite);
}

View& MainWindow::view(Tab tab) {
  View*& made = made_.at(tab);
  if (made != nullptr) return *made;
  if (tab == kWrite) made = new WriteView(workspace_);
  if (tab == kScans) made = new ScansView(workspace_);
  if (tab == kTests) made = new TestsView(school_);
  if (tab == kPractice) {
    made = new PracticeView(school_);
    connect(&practice(), &PracticeView::pupilModeWanted, this, [this] {
      if (mayClose()) Q_EMIT pupilModeWanted();
    });
  }
  if (tab == kClass) {
    made = new ClassView(school_);
    connect(&classes(), &ClassView::restoreReady, this, &MainWindow::restoreReady);
  }
  views_->addWidget(made);
  return *made;
}

QWidget* MainWindow::makeRail() {
  for (const auto& [name, picture, manualPage] : kTabs) {
    tabs_ += newAction(this,
                       {name, picture, {Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + tabs_.size())}},
                       [this, tab = static_cast<Tab>(tabs_.size())] {
                         workspace_.attempt([&] { showView(tab); });
                       });
  }
  auto* group = new QActionGroup(this);
  for (QAction* tab : tabs_) group->addAction(tab)->setCheckable(true);
  QToolBar* rail = newToolBar(tabs_ + QList<QAction*>{nullptr, findChild<QAction*>("Word list")});
  rail->setProperty("role", "rail");
  rail->setOrientation(Qt::Vertical);
  rail->setIconSize({30, 30});
  return rail;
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

  return common;
}

void MainWindow::showView(Tab tab) {
  View& view = this->view(tab);
  shown_ = tab;
  views_->setCurrentWidget(&view);
  tabs_[tab]->setChecked(true);
  fill(fileMenu_, view.menus().file + common_.file);
  fill(editMenu_, view.menus().edit + common_.edit);
  fill(viewMenu_, tabs_ + QList<QAction*>{nullptr} + view.menus().view + common_.view);
  view.setFocus();
}

void MainWindow::openFiles(const QStringList& paths) {
  if (paths.empty()) return;
  if (paths.size() == 1 && formats::isInk(paths[0])) {
    showView(kWrite);
    return write().openInk(paths[0]);
  }
  // Later, because it may ask a question, and a drop should be over by then.
  if (shown_ == kTests)
    return QTimer::singleShot(0, this, [this, paths] { tests().addScans(paths); });
  showView(kScans);
  scans().library().importFiles(paths);
}

bool MainWindow::take(const QMimeData* data) {
  if (data == nullptr) return false;
  const QStringList paths = localFilesIn(data);
  const auto image = paths.empty() ? data->imageData().value<QImage>() : QImage();
  if (image.isNull()) {
    openFiles(paths);
    return !paths.empty();
  }
  showView(kScans);
  scans().library().importImage(image);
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

bool MainWindow::mayClose() {
  const auto anyView = [this](bool (View::*is)() const) {
    return std::ranges::any_of(made_,
                               [is](const View* made) { return made != nullptr && (made->*is)(); });
  };
  if (anyView(&View::unsaved) && !confirmLosingChanges(this)) return false;
  if (anyView(&View::busy) &&
      !confirm(this, "Penmark is still reading or exporting. What is done so far is saved.",
               "Stop"))
    return false;
  workspace_.remember("window", saveGeometry());
  workspace_.remember("view", QString(kTabs.at(shown_).name).toLower());
  return true;
}

void MainWindow::closeEvent(QCloseEvent* event) {
  event->setAccepted(mayClose());
}

}  // namespace penmark::ui
