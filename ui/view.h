#pragma once

#include <QAction>
#include <QWidget>

namespace penmark::ui {

/// One of the window's tabs. Its actions fill the menus while it shows; a null one is a separator.
class View : public QWidget {
 public:
  struct Menus {
    QList<QAction*> file, edit, view;
  };
  /// True while quitting would cut a task short.
  virtual bool busy() const { return false; }
  /// True while it shows a change that could not be saved yet.
  virtual bool unsaved() const { return false; }
  const Menus& menus() const { return menus_; }

 protected:
  void setMenus(Menus menus) { menus_ = std::move(menus); }

 private:
  Menus menus_;
};

}  // namespace penmark::ui
