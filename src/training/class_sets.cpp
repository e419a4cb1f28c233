#include "training/class_sets.h"

#include <QTemporaryDir>

#include <opencv2/imgcodecs.hpp>
#include <opencv2/imgproc.hpp>

#include "formats/files.h"
#include "formats/images.h"
#include "formats/roster_file.h"
#include "formats/sheet_pdf.h"
#include "formats/word_list.h"
#include "imaging/parallel.h"
#include "ink/raster.h"
#include "jobs/mark_files.h"
#include "training/glyph_writer.h"
#include "training/spelling_cases.h"

namespace penmark::training {
namespace {

cv::Mat1b printedSheet(const classroom::Key& key, const classroom::Roster& roster) {
  const QTemporaryDir folder;
  const QString path = folder.filePath("sheet.pdf");
  formats::writeFile(path, [&](QIODevice& out) {
    formats::writeSheets(out, "Spelling test", key, roster, {});
    return true;
  });
  return formats::toGrey(std::get<QImage>(formats::Document::open(path)->page(0)));
}

/// Lays writing on the line, as large as a child's and no better placed.
void writeOn(cv::Mat1b& page, const cv::Rect2f& line, const cv::Mat1b& writing, Random& random) {
  const double scale =
      std::min(double{random.uniform(48, 70)} / writing.rows, (line.width - 40.0) / writing.cols);
  cv::Mat1b sized;
  cv::resize(imaging::flattened(writing), sized, {}, scale, scale,
             scale < 1 ? cv::INTER_AREA : cv::INTER_CUBIC);
  const cv::Point corner(cvRound(line.x) + random.between(4, 36),
                         cvRound(line.y - 0.8 * sized.rows + random.normal(4)));
  cv::Mat place = page({corner, sized.size()});
  cv::multiply(place, sized, place, 1.0 / 255);
}

classroom::Roster madeUpRoster(int pupils) {
  const QStringList given{"Ada", "Ben",  "Cara", "Dev", "Ella", "Finn", "Gita", "Hugo", "Iris",
                          "Jon", "Kira", "Leo",  "Mia", "Noah", "Omar", "Pia",  "Ravi"};
  const QStringList family{"Alder", "Birch", "Cedar", "Elm",   "Fern", "Hazel",  "Larch",
                           "Maple", "Oak",   "Pine",  "Reed",  "Sage", "Willow", "Yew",
                           "Ash",   "Beech", "Holly", "Rowan", "Thorn"};
  QString names;
  for (int index = 0; index < pupils; ++index)
    names += given[index % given.size()] + ' ' + family[index % family.size()] + '\n';
  return formats::parseRoster(names);
}

}  // namespace

ClassSet readClassSet(const reading::Engine& engine, const Path& folder) {
  ClassSet set{{formats::readKey((folder / "key.txt").c_str())},
               formats::readRoster((folder / "roster.txt").c_str())};
  if (exists(folder / "blank.png"))
    set.scheme.form = jobs::readForm(engine, (folder / "blank.png").c_str());
  for (const Row& row : readTable(folder / "truth.tsv")) {
    const std::string name = folder.filename() / row.at("file");
    if (set.pages.empty() || set.pages.back().name != name)
      set.pages.push_back({name, readGrey(folder / "scans" / row.at("file")), row.at("pupil")});
    set.pages.back().right[std::stoi(row.at("number")) - 1] = row.at("verdict") == "right";
  }
  return set;
}

ClassSet ownSheets(const Path& dev, int pupils) {
  constexpr int kWords = 20;
  std::map<std::string, std::vector<Row>> byWord;
  for (const Row& row : readTable(dev / "spelling/index.tsv"))
    byWord[lexicon::keyOf(row.at("expected"))].push_back(row);
  std::vector<std::pair<std::string, std::vector<Row>>> words(byWord.begin(), byWord.end());
  std::erase_if(words, [](const auto& word) { return word.first.size() < 3; });
  std::ranges::stable_sort(words, std::greater(),
                           [](const auto& word) { return word.second.size(); });
  ClassSet set{{}, madeUpRoster(pupils)};
  set.scheme.key.resize(1);
  for (const auto& [word, rows] : std::span(words).first(kWords))
    set.scheme.key[0].questions.push_back({word, {word}});

  const GlyphWriter glyphs(readInkSamples(dev / "ink-characters.jsonl"), {});
  const classroom::SheetLayout layout(classroom::codeFor(set.scheme.key[0], {}));
  for (size_t index = 0; index < set.roster.size(); ++index) {
    Random random{index};
    const classroom::Pupil& pupil = set.roster[index];
    const bool named = index % 2 == 0;
    ClassSet::Page page{
        "own/" + std::to_string(index),
        printedSheet(set.scheme.key, named ? classroom::Roster{pupil} : classroom::Roster()),
        pupil.name};
    if (!named)
      writeOn(page.scan, layout.nameLine,
              ink::rasterise(glyphs.writeInk(pupil.name, random), 3).grey, random);
    for (int question = 0; question < kWords; ++question) {
      const Row& row = words[question].second[index % words[question].second.size()];
      const bool skipped = random.chance(0.04F);
      if (!skipped)
        writeOn(page.scan, layout.rows[question].line, readGrey(dev / "spelling" / row.at("path")),
                random);
      page.right[question] = !skipped && row.at("verdict") == "right";
    }
    page.scan = phonePhoto(page.scan, random);
    set.pages.push_back(std::move(page));
  }
  return set;
}

cv::Mat1b phonePhoto(const cv::Mat1b& page, Random& random) {
  const cv::Point2f corner(cv::Point(page.size()));
  imaging::Corners seen{{{130, 140}, {1520, 140}, {1520, 2100}, {130, 2100}}};
  for (cv::Point2f& point : seen)
    point += cv::Point2f(random.uniform(-90, 90), random.uniform(-90, 90));
  cv::Mat1b photo;
  cv::warpPerspective(page, photo,
                      cv::getPerspectiveTransform(
                          imaging::Corners{{{0, 0}, {corner.x, 0}, corner, {0, corner.y}}}, seen),
                      {1650, 2240}, cv::INTER_LINEAR, cv::BORDER_CONSTANT, random.between(50, 170));
  cv::GaussianBlur(photo, photo, {}, random.uniform(0.5F, 1.1F));
  cv::Mat1f light(4, 3);
  for (float& level : light) level = random.uniform(0.55F, 0.95F);
  cv::resize(light, light, photo.size(), 0, 0, cv::INTER_CUBIC);
  cv::Mat1f grain(photo.size());
  cv::RNG(random.engine()()).fill(grain, cv::RNG::NORMAL, 0, 2.5);
  cv::Mat1f(cv::Mat1f(photo).mul(light) + grain).convertTo(photo, CV_8U);
  std::vector<uchar> bytes;
  cv::imencode(".jpg", imaging::turned(photo, random.between(0, 3)), bytes,
               {cv::IMWRITE_JPEG_QUALITY, 80});
  return cv::imdecode(bytes, cv::IMREAD_GRAYSCALE);
}

Figures classFigures(const reading::Engine& engine, const std::vector<ClassSet>& sets,
                     std::ostream& mistakes) {
  VerdictTally tally;
  Ratio named;
  Ratio misnamed;
  for (const auto& [scheme, roster, pages] : sets) {
    const classroom::Marker marker(engine, scheme, roster);
    classroom::Test test{.scheme = scheme,
                         .sheets = imaging::mapInParallel(pages, [&](const ClassSet::Page& page) {
                           return marker.read(page.scan);
                         })};
    classroom::nameSheets(test.sheets);
    for (size_t index = 0; index < pages.size(); ++index) {
      classroom::Sheet& sheet = test.sheets[index];
      const classroom::Pupil* pupil = classroom::findPupil(roster, sheet.pupil);
      const bool matched = pupil != nullptr && pupil->name == pages[index].pupil;
      named.add(matched ? 1 : 0);
      misnamed.add(pupil != nullptr && !matched ? 1 : 0);
      if (!matched)
        mistakes << pages[index].name << '\t' << pages[index].pupil << '\t' << sheet.name.written
                 << '\t' << sheet.name.bestScore() << '\n';
      for (const auto& [question, right] : pages[index].right) {
        const classroom::Verdict verdict = test.verdictOf(sheet, question);
        if (!tally.add(right, verdict)) continue;
        const classroom::Judgement& judged = sheet.answers[question].judged;
        mistakes << pages[index].name << '\t' << scheme.question(0, question)->answer << '\t'
                 << (right ? "right" : "wrong") << '\t' << judged.written << '\t' << nameOf(verdict)
                 << '\t' << reasonFor(judged.doubt) << '\n';
      }
    }
  }
  Figures figures = tally.figures();
  figures.insert(figures.end(), {{"named", named.percent()}, {"misnamed", misnamed.percent()}});
  return figures;
}

}  // namespace penmark::training
