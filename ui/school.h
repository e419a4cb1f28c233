#pragma once

#include "ui/workspace.h"

class QComboBox;

namespace penmark::ui {

/// The classes, and the one that the views show. A failure to save throws.
class School : public QObject {
  Q_OBJECT

 public:
  explicit School(Workspace& workspace);

  Workspace& workspace() const { return workspace_; }
  const std::vector<store::SchoolClass>& classes() const { return classes_; }
  /// 0 while there is no class.
  classroom::Id classId() const { return classId_; }
  QString className() const;
  const classroom::Roster& roster() const { return roster_; }

  /// Reads the store again, and shows that class, or else the first.
  void show(classroom::Id classId);
  /// Does `work` on the classes in the store, and shows the outcome.
  void change(const std::function<void(const store::ClassStore&)>& work);

  /// A box that shows and chooses the class.
  QComboBox* newChooser();

 Q_SIGNALS:
  void changed();

 private:
  Workspace& workspace_;
  std::vector<store::SchoolClass> classes_;
  classroom::Id classId_ = 0;
  classroom::Roster roster_;
};

}  // namespace penmark::ui
