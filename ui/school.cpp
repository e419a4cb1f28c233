#include "ui/school.h"

#include <QComboBox>
#include <QPixmapCache>

namespace penmark::ui {

School::School(Workspace& workspace)
    : workspace_(workspace), classId_(workspace.store().setting("class").toLongLong()) {
  show(classId_);
}

QString School::className() const {
  return classId_ == 0 ? "" : std::ranges::find(classes_, classId_, &store::SchoolClass::id)->name;
}

void School::show(classroom::Id classId) {
  classes_ = workspace_.store().classes().all();
  if (std::ranges::count(classes_, classId, &store::SchoolClass::id) == 0)
    classId = classes_.empty() ? 0 : classes_[0].id;
  if (std::exchange(classId_, classId) != classId) workspace_.remember("class", qlonglong{classId});
  roster_ = workspace_.store().classes().roster(classId);
  Q_EMIT changed();
}

void School::change(const std::function<void(const store::ClassStore&)>& work) {
  const QScopeGuard reload([this] {
    QPixmapCache::clear();
    workspace_.attempt([this] { show(classId_); });
  });
  work(workspace_.store().classes());
}

QComboBox* School::newChooser() {
  auto* box = new QComboBox;
  box->setAccessibleName("Class");
  box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
  box->setMinimumContentsLength(12);
  const auto fill = [this, box] {
    box->clear();
    for (const auto& [id, name] : classes_) box->addItem(name, qlonglong{id});
    box->setCurrentIndex(box->findData(qlonglong{classId_}));
  };
  fill();
  connect(this, &School::changed, box, fill);
  connect(box, &QComboBox::activated, this,
          [this, box] { workspace_.attempt([&] { show(box->currentData().toLongLong()); }); });
  return box;
}

}  // namespace penmark::ui
