#include "formats/inkml.h"

#include <algorithm>
#include <charconv>
#include <cmath>

#include <QHash>
#include <QXmlStreamReader>

#include "formats/files.h"

namespace penmark::formats {
namespace {

constexpr const char* kNamespace = "http://www.w3.org/2003/InkML";
constexpr size_t kMostStrokes = 50'000;
constexpr double kLargestValue = 1e9;

/// Which of a point's values are its place and pressure.
struct TraceFormat {
  int x = 0;
  int y = 1;
  int force = -1;
  double mostForce = 0;
  double xDirection = 1;
  double yDirection = 1;
};

/// One channel of a trace. A prefix sets how its values are meant until the next one:
/// ! as they stand, ' as differences, and " as differences of differences.
struct Channel {
  char mode = '!';
  double value = 0;
  double speed = 0;
  double last = 0;

  void take(double number) {
    last = number;
    speed = mode == '!' ? number - value : mode == '\'' ? number : speed + number;
    value = mode == '!' ? number : value + speed;
  }
};

/// Reads one value from the start of `text` and drops it from there. False if it is none.
bool takeValue(std::string_view& text, Channel& channel) {
  const auto skipSpaces = [&] {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n"), text.size()));
  };
  if (text.find_first_of("!'\"") == 0) {
    channel.mode = text[0];
    text.remove_prefix(1);
    skipSpaces();
  }
  double number = channel.last;
  const char* end = text.data() + 1;
  if (text.starts_with('#')) {
    unsigned whole = 0;
    end = std::from_chars(end, text.end(), whole, 16).ptr;
    number = whole;
  } else if (text.find_first_of("TF*?") != 0) {
    const auto [stop, error] =
        std::from_chars(text.begin() + (text.starts_with('+') ? 1 : 0), text.end(), number);
    if (error != std::errc()) return false;
    end = stop;
  }
  channel.take(number);
  text = {end, text.end()};
  skipSpaces();
  return true;
}

ink::Stroke parseTrace(const QString& trace, const TraceFormat& format, qint64 line) {
  std::vector<Channel> channels(std::max({format.x, format.y, format.force}) + 1);
  ink::Stroke stroke;
  for (const QByteArray& spaced : trace.toLatin1().split(',')) {
    const QByteArray point = spaced.trimmed();
    if (point.isEmpty()) continue;
    std::string_view text(point.constData(), point.size());
    int count = 0;
    while (count < std::ssize(channels) && !text.empty() && takeValue(text, channels[count]))
      ++count;
    const double x = channels[format.x].value * format.xDirection;
    const double y = channels[format.y].value * format.yDirection;
    if (count <= std::max(format.x, format.y) || !(std::hypot(x, y) < kLargestValue)) {
      throw FileError(
          QString("The trace at line %1 has the point \"%2\", which is not an x and a y.")
              .arg(line)
              .arg(QString::fromLatin1(point.left(30))));
    }
    stroke.push_back({static_cast<float>(x), static_cast<float>(y)});
    if (format.force < 0) continue;
    const double force = channels[format.force].value;
    // Without a stated range, only a value up to 1 can be understood.
    const double share = format.mostForce > 0 ? force / format.mostForce : force;
    if (share >= 0 && share <= 1) stroke.back().pressure = static_cast<float>(share);
  }
  return stroke;
}

class Parser {
 public:
  explicit Parser(const QByteArray& xml) : xml_(xml) {}

  ink::Ink parse() {
    if (xml_.readNextStartElement() && xml_.name() != u"ink") {
      throw FileError("This is XML or HTML, but not InkML. Open an image, a PDF or an InkML file.");
    }
    while (!xml_.atEnd()) {
      xml_.readNext();
      if (xml_.isStartElement()) open();
      if (xml_.isEndElement() && isScope() && scopes_.size() > 1) close();
    }
    if (xml_.hasError()) {
      throw FileError(QString("The InkML is damaged or cut short at line %1: %2")
                          .arg(xml_.lineNumber())
                          .arg(xml_.errorString()));
    }
    return strokes_;
  }

 private:
  /// An element within which a format holds.
  struct Scope {
    TraceFormat format;
    QString id;
  };

  bool isScope() const {
    const QStringView name = xml_.name();
    return name == u"traceGroup" || name == u"context" || name == u"inkSource" ||
           name == u"definitions";
  }

  QString id() const {
    const auto attributes = xml_.attributes();
    return "#" + attributes.value(attributes.hasAttribute("xml:id") ? "xml:id" : "id").toString();
  }

  TraceFormat formatInForce() const {
    TraceFormat format = scopes_.back().format;
    for (const char* reference : {"contextRef", "inkSourceRef", "traceFormatRef"}) {
      format = named_.value(xml_.attributes().value(reference).toString(), format);
    }
    return format;
  }

  void open() {
    if (isScope()) {
      scopes_.push_back({formatInForce(), id()});
    } else if (xml_.name() == u"traceFormat") {
      const QString name = id();
      named_[name] = scopes_.back().format = parseFormat();
    } else if (xml_.name() == u"annotationXML") {
      xml_.skipCurrentElement();
    } else if (xml_.name() == u"trace" && xml_.attributes().value("type") != u"penUp") {
      const TraceFormat format = formatInForce();
      const qint64 line = xml_.lineNumber();
      const QString trace = xml_.readElementText();
      if (xml_.hasError()) return;
      if (ink::Stroke stroke = parseTrace(trace, format, line); !stroke.empty())
        strokes_.push_back(std::move(stroke));
      if (strokes_.size() > kMostStrokes) {
        throw FileError(QString("The ink has more than %1 strokes. Split it.").arg(kMostStrokes));
      }
    }
  }

  void close() {
    const Scope closed = scopes_.back();
    scopes_.pop_back();
    named_[closed.id] = closed.format;
    if (xml_.name() == u"context" || xml_.name() == u"inkSource")
      scopes_.back().format = closed.format;
  }

  TraceFormat parseFormat() {
    TraceFormat format{-1, -1};
    for (int index = 0; xml_.readNextStartElement(); xml_.skipCurrentElement()) {
      if (xml_.name() != u"channel") continue;
      const auto attributes = xml_.attributes();
      const QString name = attributes.value("name").toString().toUpper();
      const double direction = attributes.value("orientation") == u"-ve" ? -1 : 1;
      if (name == "X") std::tie(format.x, format.xDirection) = std::pair{index, direction};
      if (name == "Y") std::tie(format.y, format.yDirection) = std::pair{index, direction};
      if (name == "F")
        std::tie(format.force, format.mostForce) =
            std::pair{index, attributes.value("max").toDouble()};
      ++index;
    }
    if (format.x >= 0 && format.y >= 0) return format;
    if (xml_.hasError()) return {};
    throw FileError("The InkML's traceFormat has no X and Y channels.");
  }

  QXmlStreamReader xml_;
  std::vector<Scope> scopes_{1};
  QHash<QString, TraceFormat> named_;
  ink::Ink strokes_;
};

}  // namespace

ink::Ink parseInkMl(const QByteArray& xml) {
  return Parser(xml).parse();
}

QByteArray toInkMl(const ink::Ink& strokes) {
  QByteArray bytes;
  QXmlStreamWriter xml(&bytes);
  xml.setAutoFormatting(true);
  xml.writeStartDocument();
  xml.writeStartElement("ink");
  xml.writeDefaultNamespace(kNamespace);
  xml.writeStartElement("context");
  xml.writeStartElement("traceFormat");
  for (const char* name : {"X", "Y", "F"}) {
    xml.writeEmptyElement("channel");
    xml.writeAttribute("name", name);
    xml.writeAttribute("type", "decimal");
  }
  xml.writeAttribute("min", "0");
  xml.writeAttribute("max", "1");
  xml.writeEndElement();
  xml.writeEndElement();
  const auto number = [](float value) {
    std::array<char, 64> text{};
    std::to_chars(text.begin(), text.end() - 1, value, std::chars_format::fixed);
    return QString::fromLatin1(text.data());
  };
  for (const ink::Stroke& stroke : strokes) {
    QStringList points;
    for (const ink::Point& point : stroke) {
      points += number(point.x) + ' ' + number(point.y) + ' ' + number(point.pressure);
    }
    xml.writeTextElement("trace", points.join(", "));
  }
  xml.writeEndDocument();
  return bytes;
}

}  // namespace penmark::formats
