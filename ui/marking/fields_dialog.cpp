#include "ui/marking/fields_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QScreen>
#include <QVBoxLayout>

#include "formats/images.h"
#include "ui/actions.h"
#include "ui/theme.h"

namespace penmark::ui {
namespace {

/// Each box is a word, and its correction is its place in the order: 0 for the name, and then
/// from 1. A fraction puts it between two others, and a box that was just drawn comes last.
double rankOf(const reading::Word& box) {
  return box.corrected ? QString::fromStdString(*box.corrected).toDouble() : HUGE_VAL;
}

reading::Page pageOfFields(const classroom::FormPage& form) {
  reading::Page page{form.blank.size()};
  const auto add = [&](const cv::Rect2f& box, size_t rank) {
    page.lines.push_back({{{.box = box, .corrected = std::to_string(rank)}}});
  };
  if (!form.fields.name.empty()) add(form.fields.name, 0);
  for (size_t rank = 0; const cv::Rect2f& box : form.fields.answers) add(box, ++rank);
  return page;
}

}  // namespace

FieldsDialog::FieldsDialog(classroom::Form form, QWidget* parent)
    : QDialog(parent), form_(std::move(form)), view_(new PageView(editor_)), use_(new QComboBox) {
  setWindowTitle("Where the answers go");
  view_->setLabeller([this](const reading::Word& box) {
    const double rank = rankOf(box);
    return PageView::Label{rank == 0 ? "Name" : QString::number(firstNumber() + rank - 1),
                           rank == 0 ? lightColours().settled : lightColours().sure};
  });
  auto* draw = newAction(this,
                         {"Add box",
                          "box",
                          {Qt::CTRL | Qt::Key_B},
                          "Drag around a place for an answer; or hold Shift and drag"},
                         [] {});
  draw->setCheckable(true);
  connect(draw, &QAction::toggled, view_, &PageView::setDrawing);
  connect(view_, &PageView::boxDrawn, draw, [draw] { draw->setChecked(false); });
  auto* remove = newAction(this, {"Delete box", "delete", {Qt::Key_Delete}}, [this] {
    editor_.editSelected("Delete box", [](reading::Page& page, reading::Place place) {
      page.lines.erase(page.lines.begin() + static_cast<std::ptrdiff_t>(place.line));
      return std::nullopt;
    });
  });
  const auto [undo, redo] = newUndoActions(this, &history_);
  use_->setAccessibleName("What the box is for");
  use_->setPlaceholderText("Click a box");
  use_->setMinimumWidth(140);
  connect(use_, &QComboBox::activated, this, [this](int rank) {
    editor_.editSelected("Renumber", [rank](reading::Page& page, reading::Place place) {
      page.at(place).corrected =
          QString::number(rank == 0
                              ? -1
                              : rank + (rank > rankOf(page.at(place)) && rankOf(page.at(place)) > 0
                                            ? 0.5
                                            : -0.5))
              .toStdString();
      return place;
    });
  });
  auto* pages = new QComboBox;
  pages->setAccessibleName("Page");
  for (size_t page = 1; page <= form_.size(); ++page) pages->addItem(QString("Page %1").arg(page));
  connect(pages, &QComboBox::activated, this, &FieldsDialog::showPage);
  auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
  buttons->button(QDialogButtonBox::Cancel)->setProperty("role", "quiet");
  connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
  connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

  auto* layout = new QVBoxLayout(this);
  layout->addLayout(newRow({newToolBar({draw, remove, nullptr, undo, redo}), use_, pages}, 0));
  layout->addWidget(view_, 1);
  layout->addLayout(
      newRow({newLabel("Click a box, then drag it or its edges.", "quiet"), buttons}, 0));
  pages->setVisible(form_.size() > 1);
  resize(QSize(680, 900).boundedTo(parent->screen()->availableSize() * 0.92));
  connect(&editor_, &PageEditor::edited, this, &FieldsDialog::takeBoxes);
  connect(&editor_, &PageEditor::changed, this, &FieldsDialog::showSelection);
  showPage(0);
}

int FieldsDialog::firstNumber() const {
  size_t first = 1;
  for (const classroom::FormPage& page : std::span(form_).first(page_))
    first += page.fields.answers.size();
  return static_cast<int>(first);
}

void FieldsDialog::showPage(int page) {
  page_ = page;
  history_.clear();
  editor_.open(pageOfFields(form_[page]), &history_);
  view_->setPicture(formats::toImage(form_[page].blank));
}

void FieldsDialog::takeBoxes() {
  std::vector<reading::Word> boxes;
  for (const reading::Place place : editor_.page().places())
    boxes.push_back(editor_.page().at(place));
  std::ranges::stable_sort(boxes, {}, rankOf);
  classroom::Fields& fields = form_[page_].fields = {};
  for (const reading::Word& box : boxes)
    (rankOf(box) <= 0 && fields.name.empty() ? fields.name : fields.answers.emplace_back()) =
        box.box;

  const reading::Page tidy = pageOfFields(form_[page_]);
  if (tidy == editor_.page()) return;
  PageEditor::Selection selection;
  for (const reading::Place place : tidy.places()) {
    if (editor_.word() != nullptr && tidy.at(place).box == editor_.word()->box) selection = place;
  }
  editor_.replace(tidy, selection);
}

void FieldsDialog::showSelection() {
  use_->clear();
  use_->setEnabled(editor_.word() != nullptr);
  if (editor_.word() == nullptr || !editor_.word()->corrected) return;
  use_->addItem("The name");
  const auto answers =
      static_cast<int>(form_[page_].fields.answers.size()) + (rankOf(*editor_.word()) == 0 ? 1 : 0);
  for (int index = 0; index < answers; ++index)
    use_->addItem(QString("Answer %1").arg(firstNumber() + index));
  use_->setCurrentIndex(static_cast<int>(rankOf(*editor_.word())));
}

}  // namespace penmark::ui
