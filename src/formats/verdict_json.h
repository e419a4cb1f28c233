#pragma once

#include <QByteArray>
#include <QString>

#include "classroom/attention.h"

/// Lines of JSON for `check` and `mark`. docs/command-line.md gives the fields.
namespace penmark::formats {

QByteArray checkJson(const QString& file, const QString& expected,
                     const classroom::Judgement& judged);

/// `size` is that of the picture that the sheet was read from.
QByteArray sheetJson(const classroom::Test& test, const classroom::Roster& roster,
                     const classroom::Sheet& sheet, cv::Size size,
                     const std::vector<classroom::Attention>& attention);

QByteArray errorJson(const QString& file, int page, const QString& error);

}  // namespace penmark::formats
