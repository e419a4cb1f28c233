#pragma once

#include <functional>

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QVBoxLayout;

namespace penmark::ui {

/// A dialog around a list that is typed, pasted or loaded from a file. What is wrong with it shows
/// under it, and the dialog stays open.
class ListDialog : public QDialog {
 public:
  ListDialog(QWidget* parent, const QString& title, const QString& explanation,
             const QString& text);

 protected:
  /// Takes the list. An exception keeps the dialog open, and so does false.
  virtual bool take(const QString& text) = 0;

  void showEvent(QShowEvent* event) override;

  QPlainTextEdit& list() { return *list_; }
  /// For fields above and below the list.
  QVBoxLayout& above() { return *above_; }
  QVBoxLayout& below() { return *below_; }
  /// Shows the message of what `work` throws.
  void attempt(const std::function<void()>& work);

 private:
  QPlainTextEdit* list_;
  QLabel* fault_;
  QVBoxLayout *above_, *below_;
};

}  // namespace penmark::ui
