#include "ui/icons.h"

#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>

#include "formats/files.h"
#include "ui/theme.h"

// Qt's macro has to be outside any namespace.
static void linkResources() {
  Q_INIT_RESOURCE(window);
}

namespace penmark::ui {
namespace {

class TintedIcon : public QIconEngine {
 public:
  explicit TintedIcon(QByteArray drawing) : drawing_(std::move(drawing)) {}

  QIconEngine* clone() const override { return new TintedIcon(drawing_); }

  void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
    const QColor colour =
        mode == QIcon::Disabled
            ? colours().border.lighter(colours().card.lightness() > 128 ? 85 : 150)
        : state == QIcon::On ? colours().accent
                             : colours().text;
    QSvgRenderer(QByteArray(drawing_).replace("currentColor", colour.name().toLatin1()))
        .render(painter, area);
  }

  QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
    QPixmap picture(size);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paint(&painter, picture.rect(), mode, state);
    return picture;
  }

 private:
  QByteArray drawing_;
};

}  // namespace

void linkWindowFiles() {
  linkResources();
}

QIcon icon(const QString& name) {
  linkWindowFiles();
  return QIcon(new TintedIcon(formats::readFile(":/icons/" + name + ".svg", 1)));
}

}  // namespace penmark::ui
