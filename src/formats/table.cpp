#include "formats/table.h"

#include <algorithm>

#include <csv.h>

#include "formats/files.h"

namespace penmark::formats {

std::vector<QStringList> parseTable(const QString& text) {
  const QByteArray bytes = text.toUtf8();
  const QByteArrayList lines = bytes.left(1 << 16).replace('\r', '\n').split('\n');
  const char separator = std::ranges::max({'\t', ';', ','}, {}, [&](char candidate) {
    return std::ranges::count_if(lines,
                                 [&](const QByteArray& line) { return line.contains(candidate); });
  });

  using Rows = std::vector<QStringList>;
  Rows rows(1);
  const auto onCell = [](void* cell, size_t size, void* target) {
    static_cast<Rows*>(target)->back() +=
        QString::fromUtf8(static_cast<const char*>(cell), static_cast<qsizetype>(size))
            .simplified();
  };
  const auto onRow = [](int /*terminator*/, void* target) {
    static_cast<Rows*>(target)->emplace_back();
  };
  csv_parser parser{};
  csv_init(&parser, 0);
  csv_set_delim(&parser, separator);
  csv_set_space_func(&parser, [](unsigned char letter) { return static_cast<int>(letter == ' '); });
  csv_parse(&parser, bytes.data(), bytes.size(), onCell, onRow, &rows);
  csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
  const bool closed = csv_fini(&parser, onCell, onRow, &rows) == 0;
  csv_free(&parser);
  if (!closed) {
    throw FileError(QString("A quotation mark in row %1 is never closed. Close or remove it.")
                        .arg(rows.size()));
  }
  std::erase_if(rows, [](const QStringList& row) { return row.join("").isEmpty(); });
  return rows;
}

QByteArray csvCell(const QString& text) {
  QByteArray bytes = text.toUtf8();
  const QString start = text.trimmed().left(1);
  if (!start.isEmpty() && QString("=+-@＝＋－＠").contains(start)) bytes.prepend('\'');
  QByteArray cell(static_cast<qsizetype>(csv_write(nullptr, 0, bytes.data(), bytes.size())), ' ');
  csv_write(cell.data(), cell.size(), bytes.data(), bytes.size());
  return cell;
}

}  // namespace penmark::formats
