#include "ui/review_panel.h"

#include <QEvent>
#include <QVBoxLayout>

#include "ui/actions.h"
#include "ui/candidate_list.h"
#include "ui/theme.h"

namespace penmark::ui {
namespace {

constexpr QSize kCropSize(250, 60);

QString verdictOn(const reading::Word& word) {
  if (word.corrected) return word.text() == word.written ? "Confirmed" : "Changed by you";
  if (word.written.empty()) return "Reading…";
  if (word.crossedOut()) return "Crossed out or scribbled";
  const char* band = word.confidence >= reading::kSure    ? "Sure"
                     : word.confidence >= reading::kGuess ? "Not sure"
                                                          : "Only a guess";
  return QString("%1%2 · %3")
      .arg(word.kind == reading::Kind::kPrinted ? "Printed · " : "", band,
           asPercent(word.confidence));
}

void showChip(QLabel* chip, const QString& text, const QColor& colour) {
  chip->setText(text);
  const QString style =
      QString("color: %1; background: %2;")
          .arg(colour.name(), withAlpha(colour, text.isEmpty() ? 0 : 32).name(QColor::HexArgb));
  if (chip->styleSheet() != style) chip->setStyleSheet(style);
}

}  // namespace

ReviewPanel::ReviewPanel(PageEditor& editor, Cropper cropOf, QString invitation)
    : editor_(editor),
      cropOf_(std::move(cropOf)),
      invitation_(std::move(invitation)),
      crop_(newLabel({}, "quiet")),
      written_(newLabel({}, "written")),
      confidence_(newLabel({}, "chip")),
      unlisted_(newLabel({}, "chip")),
      heading_(newLabel({}, "quiet")) {
  setProperty("role", "card");
  written_->setObjectName("written");
  confidence_->setObjectName("confidence");
  unlisted_->setObjectName("unlisted");
  crop_->setObjectName("crop");
  crop_->setFixedHeight(kCropSize.height());
  crop_->setWordWrap(true);
  for (QLabel* label : {crop_, written_}) {
    label->setAlignment(Qt::AlignCenter);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
  }
  auto* chips = new QHBoxLayout;
  chips->addStretch();
  chips->addWidget(confidence_);
  chips->addWidget(unlisted_);
  chips->addStretch();
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins(12, 12, 12, 10);
  layout->addWidget(crop_);
  layout->addWidget(written_);
  layout->addLayout(chips);
  layout->addWidget(heading_);
  layout->addWidget(new CandidateList(editor));
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  connect(&editor, &PageEditor::changed, this, &ReviewPanel::refresh);
  refresh();
}

void ReviewPanel::refresh() {
  const reading::Word* word = editor_.word();
  const bool unlisted = word != nullptr && !word->inDictionary;
  written_->setText(word != nullptr ? QString::fromStdString(word->written) : " ");
  showChip(confidence_, word != nullptr ? verdictOn(*word) : "",
           word != nullptr ? colourOf(*word) : colours().quiet);
  showChip(unlisted_, "Not in the dictionary", colours().unlisted);
  unlisted_->setVisible(unlisted);
  heading_->setText(word != nullptr && !word->candidates.empty() ? "Which word is meant?" : " ");
  if (word == nullptr) return crop_->setText(invitation_);

  const QImage crop = cropOf_(*word);
  if (crop.isNull()) return crop_->clear();
  const QSize size = crop.size().scaled(kCropSize.boundedTo(crop.size() * 3), Qt::KeepAspectRatio);
  QPixmap picture = QPixmap::fromImage(
      crop.scaled(size * devicePixelRatioF(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
  picture.setDevicePixelRatio(devicePixelRatioF());
  crop_->setPixmap(picture);
}

void ReviewPanel::changeEvent(QEvent* event) {
  if (event->type() == QEvent::PaletteChange)
    QMetaObject::invokeMethod(this, &ReviewPanel::refresh, Qt::QueuedConnection);
  QFrame::changeEvent(event);
}

}  // namespace penmark::ui
