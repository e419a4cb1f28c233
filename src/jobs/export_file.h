#pragma once

#include <functional>

#include "formats/export.h"

namespace penmark::jobs {

using OpenExporter = std::unique_ptr<formats::Exporter> (*)(QIODevice&);

/// Has `fill` add pages to an export. `path` is replaced once all is written, and only if `fill`
/// returns true. Throws FileError, before any page is read if the file cannot be made.
void exportToFile(const QString& path, OpenExporter open,
                  const std::function<bool(formats::Exporter&)>& fill);

}  // namespace penmark::jobs
