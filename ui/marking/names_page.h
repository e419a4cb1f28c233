#pragma once

#include "ui/marking/test_page.h"
#include "ui/table.h"

class QComboBox;
class QLabel;
class QPushButton;

namespace penmark::ui {

/// Each sheet's name beside its crop, under whatever needs attention.
class NamesPage : public TestPage {
  Q_OBJECT

 public:
  explicit NamesPage(OpenTest& open);

 Q_SIGNALS:
  void namesConfirmed();
  void typingWanted(penmark::classroom::Id pupil);

 private:
  /// A sheet, or else a pupil who lacks one.
  struct Subject {
    classroom::Id sheet = 0;
    classroom::Id pupil = 0;
  };

  void refresh() override;
  void showChoices();
  Subject subject() const;
  void changeSheet(const std::function<void(classroom::Sheet&)>& change);
  void confirmAll();
  void removeSheet();

  std::vector<Subject> subjects_;
  QLabel* summary_;
  Table* table_;
  QComboBox* owner_;
  QPushButton *show_, *count_, *remove_, *type_, *excuse_, *confirm_;
};

/// True for a scanned sheet whose pupil Penmark chose, and no person has seen.
bool awaitsConfirmation(const classroom::Sheet& sheet);

}  // namespace penmark::ui
