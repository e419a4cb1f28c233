#include "ui/practice/practice_list_dialog.h"

#include <QDate>
#include <QVBoxLayout>

#include "ui/actions.h"

namespace penmark::ui {

PracticeListDialog::PracticeListDialog(School& school, const store::PracticeList& list,
                                       QWidget* parent)
    : KeyDialog(parent, "Words to practise", school, list.key, Use::kPractice),
      school_(school),
      id_(list.id),
      title_(new QLineEdit(QString::fromStdString(list.title))) {
  title_->setObjectName("title");
  title_->setAccessibleName("Title");
  title_->setPlaceholderText("Words of " + shortDate(QDate::currentDate().toString(Qt::ISODate)));
  above().addWidget(title_);
}

void PracticeListDialog::takeKey(classroom::Key key) {
  const QString title = title_->text().simplified();
  school_.workspace().store().practice().saveList(
      school_.classId(),
      {id_, (title.isEmpty() ? title_->placeholderText() : title).toStdString(), std::move(key)});
}

}  // namespace penmark::ui
