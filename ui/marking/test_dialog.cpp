#include "ui/marking/test_dialog.h"

#include <QCheckBox>
#include <QDateEdit>
#include <QFileDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

#include "formats/files.h"
#include "ui/actions.h"
#include "ui/marking/fields_dialog.h"
#include "ui/questions.h"

namespace penmark::ui {
TestDialog::TestDialog(OpenTest& open, classroom::Test test, QWidget* parent)
    : KeyDialog(parent, test.id == 0 ? "New test" : "Edit test", open.school(), test.scheme.key,
                Use::kTest),
      open_(open),
      test_(std::move(test)),
      title_(new QLineEdit(QString::fromStdString(test_.title))),
      date_(new QDateEdit(QDate::fromString(QString::fromStdString(test_.date), Qt::ISODate))),
      matchCase_(new QCheckBox("Capitals must be right")),
      worksheet_(newParagraph({}, "quiet")),
      choose_(newButton("Use my own worksheet…", "quiet", this,
                        [this] {
                          const QString path = QFileDialog::getOpenFileName(
                              this, "Choose a blank copy of the worksheet", {}, scanFilter());
                          if (!path.isEmpty()) useWorksheet(path);
                        })),
      adjust_(newButton("Adjust…", "quiet", this,
                        [this] {
                          if (FieldsDialog dialog(test_.scheme.form, this);
                              dialog.exec() == QDialog::Accepted)
                            test_.scheme.form = dialog.form();
                          showWorksheet();
                        })),
      drop_(newButton("Remove", "quiet", this,
                      [this] {
                        test_.scheme.form.clear();
                        showWorksheet();
                      })),
      finder_([this](const QString& message) {
        showWorksheet();
        attempt([&] { throw formats::FileError(message); });
      }) {
  title_->setObjectName("title");
  title_->setAccessibleName("Title");
  date_->setAccessibleName("Date");
  date_->setCalendarPopup(true);
  date_->setDisplayFormat("d MMM yyyy");

  matchCase_->setChecked(test_.scheme.matchCase);
  above().addLayout(newRow({title_, date_}, 0));

  below().addWidget(matchCase_);
  below().addLayout(newRow({worksheet_, choose_, adjust_, drop_}, 0));
  showWorksheet();
}

void TestDialog::useWorksheet(const QString& path) {
  worksheet_->setText("Finding its lines and boxes…");
  finder_.run([this, path, recogniser = open_.workspace().recogniser()] {
    return [this, form = formats::naming(
                      path, [&] { return jobs::readForm(recogniser.engine(), path); })] {
      test_.scheme.form = form;
      showWorksheet();
      adjust_->click();
    };
  });
}

void TestDialog::showWorksheet() {
  const bool own = !test_.scheme.form.empty();
  worksheet_->setText(
      own ? "Your worksheet has " +
                counted(static_cast<qsizetype>(test_.scheme.fieldCount()), "answer") + '.'
          : "Lined paper and Penmark's sheets need no set-up.");
  choose_->setVisible(!own);
  adjust_->setVisible(own);
  drop_->setVisible(own);
}

void TestDialog::takeKey(classroom::Key key) {
  test_.scheme.key = std::move(key);
  test_.scheme.matchCase = matchCase_->isChecked();
  test_.title =
      (title_->text().simplified().isEmpty() ? "Spelling test" : title_->text().simplified())
          .toStdString();
  test_.date = date_->date().toString(Qt::ISODate).toStdString();
  if (!test_.scheme.form.empty() && test_.scheme.fieldCount() < test_.scheme.longestList())
    throw formats::FileError(
        QString("The worksheet has %1 answers for %2 words. Adjust it, or remove it.")
            .arg(test_.scheme.fieldCount())
            .arg(test_.scheme.longestList()));
  open_.save(test_);
}

}  // namespace penmark::ui
