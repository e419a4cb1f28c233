#include "ui/marking/class_dialog.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

#include "formats/roster_file.h"
#include "store/pin.h"
#include "ui/actions.h"

namespace penmark::ui {

ClassDialog::ClassDialog(School& school, Purpose purpose, QWidget* parent)
    : ListDialog(parent, purpose == kNewClass ? "New class" : "Add pupils",
                 "The pupils, one on each line. For groups with their own lists, paste a table "
                 "headed name, group.",
                 {}),
      school_(school) {
  list().setPlaceholderText("Ada Larch\nBen Oak");
  if (purpose != kNewClass) return;
  name_ = new QLineEdit;
  name_->setObjectName("name");
  name_->setPlaceholderText("Name of the class");
  above().addWidget(name_);
  name_->setFocus();
  if (store::hasPin(school.workspace().store())) return;
  pin_ = new QLineEdit;
  pin_->setObjectName("pin");
  pin_->setPlaceholderText("4 digits or more");
  pin_->setAccessibleName("Your PIN");
  pin_->setFixedWidth(150);
  below().addLayout(newRow(
      {newParagraph("Choose a PIN. It keeps pupils who practise here out of marks and scans.",
                    "quiet"),
       pin_},
      0));
}

bool ClassDialog::take(const QString& text) {
  const classroom::Roster pupils = formats::parseRoster(text);
  if (name_ == nullptr) {
    school_.change(
        [&](const store::ClassStore& classes) { classes.addPupils(school_.classId(), pupils); });
    return true;
  }
  store::Store& store = school_.workspace().store();
  if (pin_ != nullptr) store::setPin(store, pin_->text());
  const QString name = name_->text().simplified();
  school_.show(store.classes().add(name.isEmpty() ? "My class" : name, pupils));
  return true;
}

}  // namespace penmark::ui
