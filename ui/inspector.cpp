#include "ui/inspector.h"

#include <QScreen>
#include <QScrollArea>
#include <QVBoxLayout>

#include "formats/files.h"
#include "formats/images.h"
#include "formats/inspection_picture.h"
#include "ui/actions.h"
#include "ui/questions.h"

namespace penmark::ui {

Inspector::Inspector(Workspace& workspace, std::function<Subject()> subject, QWidget* view)
    : QDialog(view),
      workspace_(workspace),
      subject_(std::move(subject)),
      opener_(newAction(view, {"Inspect", "inspect", {Qt::Key_F12}, "See how this was read"},
                        [this] {
                          show();
                          raise();
                          refresh();
                        })),
      shown_(newLabel({}, "quiet")),
      save_(newButton("Save as image…", "plain", this,
                      [this] {
                        const QString path =
                            askWhereToSave(this, "inspection.png", {"PNG image (*.png)"});
                        if (!path.isEmpty()) save(path);
                      })),
      worker_(workspace.problemReporter()) {
  setWindowTitle("How it was read");
  setObjectName("inspector");
  shown_->setAlignment(Qt::AlignCenter);
  shown_->setAccessibleName("The steps of reading");
  auto* scroller = new QScrollArea;
  scroller->setWidget(shown_);
  scroller->setWidgetResizable(true);
  scroller->setProperty("role", "bare");
  auto* layout = new QVBoxLayout(this);
  layout->addWidget(scroller, 1);
  layout->addLayout(newRow(
      {newLabel(
           "It follows what you select. A word is read by itself here, without its neighbours.",
           "quiet"),
       save_},
      0));
  resize(QSize(1130, 810).boundedTo(view->screen()->availableSize() * 0.95));
}

void Inspector::refresh() {
  if (!isVisible()) return;
  worker_.runLatest([this, ratio = devicePixelRatioF(), subject = subject_(),
                     recogniser = workspace_.recogniser()] {
    const reading::Engine& engine = recogniser.engine();
    const QImage drawn =
        subject.picture.isNull() ? QImage()
        : subject.wholePage
            ? formats::drawInspection(
                  engine, reading::inspectPage(engine, formats::toGrey(subject.picture)))
            : formats::drawInspection(engine,
                                      reading::inspectWord(engine, formats::toGrey(subject.picture),
                                                           recogniser.options(), subject.strokes));

    QImage fitted = drawn.isNull() ? drawn
                                   : drawn.scaled((drawn.deviceIndependentSize() * ratio).toSize(),
                                                  Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    fitted.setDevicePixelRatio(ratio);
    return [this, drawn, fitted] {
      picture_ = drawn;
      save_->setEnabled(!drawn.isNull());
      drawn.isNull() ? shown_->setText("Select a word.")
                     : shown_->setPixmap(QPixmap::fromImage(fitted));
    };
  });
}

void Inspector::save(const QString& path) {
  worker_.run([this, path, picture = picture_]() -> Worker::Then {
    formats::naming(path, [&] {
      formats::writeFile(path, [&](QIODevice& out) {
        if (!picture.save(&out, "png"))
          throw formats::FileError("The image cannot be written. Is the disk full?");
        return true;
      });
    });
    return [this, path] { Q_EMIT workspace_.notice("Saved " + path); };
  });
}

}  // namespace penmark::ui
