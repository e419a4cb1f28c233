#include "training/font_writer.h"

#include <QFontDatabase>
#include <QFontMetrics>
#include <QImage>
#include <QPainter>

namespace penmark::training {
namespace {

const std::vector<FontWriter::Face>& facesOf(Lettering lettering) {
  static const std::vector<FontWriter::Face> kHandwritten{{"Because We Build", "bwht", true},
                                                          {"Because We Learn", "bwht", true},
                                                          {"Breip", "breip"},
                                                          {"Comic Neue", "comic-neue"},
                                                          {"Dancing Script", "dancingscript"},
                                                          {"Delphine", "sjfonts"},
                                                          {"DkgHandwriting", "dkg-handwriting"},
                                                          {"Ecolier_court", "ecolier-court"},
                                                          {"femkeklaver", "femkeklaver"},
                                                          {"Humor Sans", "humor-sans", true},
                                                          {"Kaushan Script", "kaushanscript"},
                                                          {"Klee One", "klee"},
                                                          {"Kristi", "kristi"},
                                                          {"Rufscript", "rufscript"},
                                                          {"Steve", "sjfonts"},
                                                          {"Yusei Magic", "yusei-magic"}};
  static const std::vector<FontWriter::Face> kPrinted{{"Andika", "sil-andika"},
                                                      {"C059", "urw-base35"},
                                                      {"Carlito", "crosextra-carlito"},
                                                      {"Comic Neue", "comic-neue"},
                                                      {"DejaVu Sans", "dejavu-core"},
                                                      {"DejaVu Serif", "dejavu-core"},
                                                      {"Liberation Mono", "liberation"},
                                                      {"Liberation Sans", "liberation"},
                                                      {"Liberation Serif", "liberation"},
                                                      {"Nimbus Roman", "urw-base35"},
                                                      {"Nimbus Sans", "urw-base35"},
                                                      {"P052", "urw-base35"},
                                                      {"URW Bookman", "urw-base35"},
                                                      {"URW Gothic", "urw-base35"},
                                                      {"CMU Serif", "cmu"}};
  return lettering == Lettering::kPrinted ? kPrinted : kHandwritten;
}

}  // namespace

FontWriter::FontWriter(Lettering lettering) : lettering_(lettering) {
  for (const Face& face : facesOf(lettering)) {
    if (QFontDatabase::styles(face.family).empty()) {
      throw std::runtime_error(std::string("A font is missing. Install fonts-") + face.package);
    }
  }
}

FontWriter::Style FontWriter::chooseStyle(Random& random) const {
  const bool printed = lettering_ == Lettering::kPrinted;
  return {&random.pick(facesOf(lettering_)), printed && random.chance(0.3F),
          printed && random.chance(0.12F),
          random.chance(0.5F) ? 0 : random.uniform(-0.02F, printed ? 0.04F : 0.08F)};
}

cv::Mat1b FontWriter::write(std::string& text, const Style& style, int pixels) {
  QFont font(style.face->family, -1, style.bold ? QFont::Bold : QFont::Normal, style.italic);
  font.setPixelSize(pixels);
  font.setHintingPreference(QFont::PreferNoHinting);
  font.setStyleStrategy(QFont::StyleStrategy(QFont::NoFontMerging | QFont::NoSubpixelAntialias));
  font.setLetterSpacing(QFont::AbsoluteSpacing, style.spacing * static_cast<float>(pixels));
  font.setWordSpacing(2 * style.spacing * static_cast<float>(pixels));
  const QFontMetrics metrics(font);
  QString drawn = QString::fromStdString(text);
  drawn.removeIf([&](QChar letter) { return letter != ' ' && !metrics.inFont(letter); });
  if (style.face->capitalsOnly) drawn = drawn.toUpper();
  text = drawn.simplified().toStdString();

  QImage picture(metrics.horizontalAdvance(drawn) + pixels, pixels * 9 / 5, QImage::Format_RGB32);
  picture.fill(Qt::white);
  QPainter painter(&picture);
  painter.setFont(font);
  painter.drawText(pixels / 2, pixels * 6 / 5, drawn);
  painter.end();
  picture.convertTo(QImage::Format_Grayscale8);
  return cv::Mat1b(picture.height(), picture.width(), picture.bits(), picture.bytesPerLine())
      .clone();
}

}  // namespace penmark::training
