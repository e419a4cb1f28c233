#pragma once

#include <nlohmann/json.hpp>

#include "formats/export.h"

/// How numbers and boxes look in every JSON output.
namespace penmark::formats {

using Json = nlohmann::ordered_json;

inline Json jsonLength(float value) {
  const double tidy = tidyLength(value);
  return tidy == std::trunc(tidy) ? Json(static_cast<int64_t>(tidy)) : Json(tidy);
}

inline Json jsonBox(const cv::Rect2f& box) {
  return {jsonLength(box.x), jsonLength(box.y), jsonLength(box.width), jsonLength(box.height)};
}

/// Rounded down, so that scores still add up to at most 1.
inline double jsonShare(float value) {
  return std::floor(value * 1e4) / 1e4;
}

inline QByteArray jsonLine(const Json& json) {
  return QByteArray::fromStdString(json.dump() + '\n');
}

}  // namespace penmark::formats
