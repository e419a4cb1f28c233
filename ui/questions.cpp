#include "ui/questions.h"

#include <QFileDialog>
#include <QInputDialog>
#include <QMessageBox>
#include <QPushButton>

#include "formats/document.h"
#include "store/pin.h"
#include "ui/actions.h"

namespace penmark::ui {

void inform(QWidget* parent, const QString& text) {
  QMessageBox box(QMessageBox::NoIcon, "Penmark", text, QMessageBox::Ok, parent);
  box.setTextFormat(Qt::PlainText);
  box.exec();
}

bool confirm(QWidget* parent, const QString& text, const QString& action) {
  QMessageBox box(QMessageBox::NoIcon, "Penmark", text, QMessageBox::Cancel, parent);
  box.setTextFormat(Qt::PlainText);
  const QPushButton* button = box.addButton(action, QMessageBox::AcceptRole);
  box.setDefaultButton(QMessageBox::Cancel);
  setRole(box.button(QMessageBox::Cancel), "quiet");
  box.exec();
  return box.clickedButton() == button;
}

QString askWhereToSave(QWidget* parent, const QString& suggested, const QStringList& filters) {
  QFileDialog dialog(parent, "Save");
  dialog.setAcceptMode(QFileDialog::AcceptSave);
  dialog.setNameFilters(filters);
  dialog.selectFile(suggested);
  const auto useExtension = [&](const QString& filter) {
    dialog.setDefaultSuffix(filter.section("*.", 1).chopped(1));
  };
  useExtension(filters[0]);
  QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog, useExtension);
  return dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().at(0) : QString();
}

QString scanFilter() {
  return "Scans (" + formats::documentPatterns().join(' ') + ");;All files (*)";
}

bool askForNewPin(QWidget* parent, store::Store& store) {
  const QString pin =
      QInputDialog::getText(parent, "Teacher's PIN", "New PIN, of 4 digits or more");
  if (!pin.isEmpty()) store::setPin(store, pin);
  return !pin.isEmpty();
}

bool confirmLosingChanges(QWidget* parent) {
  return confirm(parent,
                 "Your last changes are not saved yet. If the disk is full, free some space, and "
                 "they will be.",
                 "Lose them");
}

}  // namespace penmark::ui
