#pragma once

#include <memory>

#include "ui/main_window.h"
#include "ui/practice/pupil_window.h"

namespace penmark::ui {

/// The open store and its one window: the teacher's, or in pupil mode, the pupils'.
class Application : public QObject {
 public:
  /// Shows the window that showed last. Throws StoreError.
  explicit Application(QString storePath, VoiceMaker makeVoice = systemVoice);

  Workspace& workspace() { return *workspace_; }
  School& school() { return *school_; }
  /// One of them is null.
  MainWindow* mainWindow() { return dynamic_cast<MainWindow*>(window_.get()); }
  PupilWindow* pupilWindow() { return dynamic_cast<PupilWindow*>(window_.get()); }

 private:
  void openStore();
  void showWindow(bool forPupils);
  void switchTo(bool forPupils);
  void restore();

  QString storePath_;
  VoiceMaker makeVoice_;
  std::unique_ptr<Workspace> workspace_;
  std::unique_ptr<School> school_;
  std::unique_ptr<QWidget> window_;
};

}  // namespace penmark::ui
