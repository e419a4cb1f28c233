#include "ui/application.h"

#include <QApplication>
#include <QPixmapCache>
#include <QTimer>

#include "store/backup.h"
#include "ui/theme.h"

namespace penmark::ui {
namespace {

constexpr const char* kPupilMode = "pupil-mode";

}  // namespace

Application::Application(QString storePath, VoiceMaker makeVoice)
    : storePath_(std::move(storePath)), makeVoice_(std::move(makeVoice)) {
  store::abandonRestore(storePath_);
  openStore();
}

void Application::openStore() {
  workspace_ = std::make_unique<Workspace>(storePath_);
  applyTheme(static_cast<Theme>(workspace_->store().setting("theme").toInt()));
  school_ = std::make_unique<School>(*workspace_);
  showWindow(workspace_->store().setting(kPupilMode).toBool());
}

void Application::showWindow(bool forPupils) {
  // The old window goes first, so that its tasks have ended and saved before the new one loads.
  window_.reset();
  if (forPupils) {
    window_ = std::make_unique<PupilWindow>(*school_, makeVoice_());
    connect(
        pupilWindow(), &PupilWindow::unlocked, this, [this] { switchTo(false); },
        Qt::QueuedConnection);
  } else {
    window_ = std::make_unique<MainWindow>(*school_);
    connect(
        mainWindow(), &MainWindow::pupilModeWanted, this, [this] { switchTo(true); },
        Qt::QueuedConnection);
    connect(mainWindow(), &MainWindow::restoreReady, this, &Application::restore,
            Qt::QueuedConnection);
  }
  window_->show();
}

void Application::switchTo(bool forPupils) {
  // A lock that a restart would open is no lock.
  if (!workspace_->attempt([&] { workspace_->store().setSetting(kPupilMode, forPupils); }) &&
      forPupils)
    return;
  showWindow(forPupils);
}

void Application::restore() {
  // A dialog's caller is still on the stack, and must not lose its window.
  if (QApplication::activeModalWidget() != nullptr || QApplication::activePopupWidget() != nullptr)
    return QTimer::singleShot(200, this, &Application::restore);
  window_.reset();
  school_.reset();
  workspace_.reset();
  QPixmapCache::clear();
  QString failure;
  try {
    store::finishRestore(storePath_);
  } catch (const store::StoreError& error) {
    failure = error.what();
  }
  openStore();
  if (!failure.isEmpty()) return Q_EMIT workspace_->problem(failure);
  if (mainWindow() != nullptr) mainWindow()->showView(MainWindow::kClass);
  Q_EMIT workspace_->notice("The backup is restored.");
}

}  // namespace penmark::ui
