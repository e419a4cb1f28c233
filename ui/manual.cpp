#include "ui/manual.h"

#include <QRegularExpression>
#include <QTextBlock>
#include <QTextTable>

#include "ui/theme.h"

namespace penmark::ui {
namespace {

constexpr int kManualPictureWidth = 800;

/// As Markdown links name a heading.
QString anchorOf(const QString& heading) {
  static const QRegularExpression kMarks("[^a-z0-9 -]");
  return heading.toLower().remove(kMarks).replace(' ', '-');
}

/// Qt sets Markdown tightly, and makes no anchors of its headings.
void dress(QTextDocument& page) {
  for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
    if (block.blockFormat().headingLevel() == 0) continue;
    QTextCursor heading(block);
    QTextBlockFormat room;
    room.setTopMargin(22);
    room.setBottomMargin(8);
    heading.mergeBlockFormat(room);
    QTextCharFormat named;
    named.setAnchor(true);
    named.setAnchorNames({anchorOf(block.text())});
    heading.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    heading.mergeCharFormat(named);
  }
  for (QTextFrame* frame : page.rootFrame()->childFrames()) {
    QTextTableFormat table = frame->format().toTableFormat();
    table.setCellPadding(6);
    table.setCellSpacing(0);
    table.setBorderBrush(colours().border);
    table.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
    frame->setFrameFormat(table);
  }
}

}  // namespace

Manual::Manual(QWidget* parent) : QTextBrowser(parent) {
  setWindowFlag(Qt::Window);
  setWindowTitle("Penmark manual");
  setAttribute(Qt::WA_DeleteOnClose);
  resize(kManualPictureWidth + 100, 720);
  document()->setDocumentMargin(24);
}

void Manual::open(const QString& page) {
  show();
  activateWindow();
  setSource(QUrl("qrc:/manual/docs/" + page));
}

QVariant Manual::loadResource(int type, const QUrl& name) {
  QVariant resource = QTextBrowser::loadResource(type, name);
  if (type != QTextDocument::ImageResource) return resource;
  return QImage::fromData(resource.toByteArray())
      .scaledToWidth(kManualPictureWidth, Qt::SmoothTransformation);
}

void Manual::doSetSource(const QUrl& name, QTextDocument::ResourceType type) {
  QTextBrowser::doSetSource(name, type);
  dress(*document());
  scrollToAnchor(name.fragment());
}

}  // namespace penmark::ui
