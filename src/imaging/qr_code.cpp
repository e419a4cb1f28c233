#include "imaging/qr_code.h"

#include <ZXing/BitMatrix.h>
#include <ZXing/MultiFormatWriter.h>
#include <ZXing/ReadBarcode.h>

namespace penmark::imaging {

cv::Mat1b drawQrCode(const std::string& text) {
  // On ZXing's scale of 0 to 8, this is level Q: a quarter of the code may be lost.
  constexpr int kErrorCorrection = 5;
  const ZXing::BitMatrix modules = ZXing::MultiFormatWriter(ZXing::BarcodeFormat::QRCode)
                                       .setMargin(0)
                                       .setEccLevel(kErrorCorrection)
                                       .encode(text, 0, 0);
  cv::Mat1b picture(modules.height(), modules.width());
  for (int row = 0; row < picture.rows; ++row) {
    for (int column = 0; column < picture.cols; ++column)
      picture(row, column) = modules.get(column, row) ? 0 : 255;
  }
  return picture;
}

std::optional<QrCode> findQrCode(const cv::Mat1b& grey, std::string_view prefix) {
  const ZXing::ImageView view(grey.data, grey.cols, grey.rows, ZXing::ImageFormat::Lum,
                              static_cast<int>(grey.step));
  for (const ZXing::Result& result :
       ZXing::ReadBarcodes(view, ZXing::DecodeHints().setFormats(ZXing::BarcodeFormat::QRCode))) {
    if (!result.isValid() || !result.text().starts_with(prefix)) continue;
    QrCode code{result.text(), {}};
    std::ranges::transform(result.position(), code.corners.begin(), [](ZXing::PointI corner) {
      return cv::Point2f(cv::Point(corner.x, corner.y));
    });
    return code;
  }
  return {};
}

}  // namespace penmark::imaging
