#include "jobs/export_file.h"

#include "formats/files.h"

namespace penmark::jobs {

void exportToFile(const QString& path, OpenExporter open,
                  const std::function<bool(formats::Exporter&)>& fill) {
  formats::writeFile(path, [&](QIODevice& out) {
    const auto exporter = open(out);
    const bool keep = fill(*exporter);
    exporter->finish();
    return keep;
  });
}

}  // namespace penmark::jobs
