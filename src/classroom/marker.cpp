#include "classroom/marker.h"

#include <opencv2/imgproc.hpp>

#include "classroom/letter_boxes.h"
#include "classroom/own_sheet.h"
#include "imaging/ink_colour.h"
#include "lexicon/ascii.h"
#include "reading/word_reading.h"

namespace penmark::classroom {
namespace {

/// The score of a name that the sheet's code gives.
constexpr float kPrintedName = 50;
/// Against the sheet's usual pen: writing this pale may be rubbed out, and surely is.
constexpr double kMaybeRubbedOut = 0.22;
constexpr double kSurelyRubbedOut = 0.13;

Writing writingOnPage(const reading::Engine& engine, const ZoneCutter::Cutout& cutout,
                      float boxWidth = 0) {
  Writing writing = boxWidth > 0 ? writingInBoxes(engine, cutout.grey, cutout.mask, boxWidth)
                                 : writingIn(engine, cutout.grey);
  if (!writing.box.empty()) writing.box += cv::Point2f(cutout.area.tl());
  writing.image.left += cutout.area.x;
  return writing;
}

void discountGhosts(Sheet& sheet) {
  std::vector<int> pens;
  for (const auto& [question, answer] : sheet.answers) {
    if (!answer.writing.image.ink.empty()) pens.push_back(answer.writing.pen);
  }
  if (pens.size() < 3) return;
  std::ranges::sort(pens);
  for (auto& [question, answer] : sheet.answers) {
    const double share = 1.0 * answer.writing.pen / pens[pens.size() / 2];
    if (answer.writing.image.ink.empty() || share >= kMaybeRubbedOut) continue;
    answer.writing.doubt = Doubt::kFaint;
    if (share < kSurelyRubbedOut) answer.writing = {};
  }
}

}  // namespace

const Question* Scheme::question(size_t list, int index) const {
  return list < key.size() && index < std::ssize(key[list].questions) ? &key[list].questions[index]
                                                                      : nullptr;
}

size_t Scheme::longestList() const {
  size_t longest = 0;
  for (const WordList& list : key) longest = std::max(longest, list.questions.size());
  return longest;
}

size_t Scheme::fieldCount() const {
  size_t count = 0;
  for (const FormPage& page : form) count += page.fields.answers.size();
  return count;
}

Marker::Marker(const reading::Engine& engine, Scheme scheme, Roster roster)
    : engine_(engine), scheme_(std::move(scheme)), roster_(std::move(roster)) {
  // With a place missing, every answer after it would go to the wrong question.
  if (scheme_.fieldCount() < scheme_.longestList()) return;
  for (const FormPage& page : scheme_.form) blanks_.emplace_back(page.blank);
}

std::optional<AnswerPage> Marker::asOwnSheet(const imaging::Sheet& scan, const cv::Mat1b& flat,
                                             Sheet& sheet) const {
  const std::optional<OwnSheet> own = findOwnSheet(scan.grey);
  if (!own) return {};
  const SheetLayout layout(own->code);
  cv::Mat1b print = cv::Mat1b::zeros(layout.size);
  for (const cv::Rect2f& box : {layout.code, layout.title, layout.nameLabel})
    print(imaging::padded(box, 4, layout.size)) = 255;
  for (const SheetLayout::Row& row : layout.rows) {
    for (const cv::Rect2f& text : {row.number, row.clue}) {
      if (!text.empty()) print(imaging::padded(text, 4, layout.size)) = 255;
    }
    for (const cv::Rect2f& box : row.boxes) cv::rectangle(print, box, 255, 5);
  }
  sheet.part = own->code.page;
  for (const Pupil& pupil : roster_) {
    if (codeOf(pupil.name) == own->code.pupil)
      sheet.name = {layout.fields.name, pupil.name, {{pupil.id, kPrintedName}}};
  }
  // A list that has had a slip mended since printing has another code, but is as long.
  if (std::ranges::none_of(scheme_.key, [&](const WordList& list) {
        return std::ssize(list.questions) == own->code.questions;
      }))
    sheet.problem = Problem::kOtherList;
  sheet.list = std::ranges::find(scheme_.key, own->code.list,
                                 [](const WordList& list) { return codeOf(list); }) -
               scheme_.key.begin();
  AnswerPage page =
      pageWithFields(imaging::warped(flat, own->toScan, layout.size), scan.toOriginal * own->toScan,
                     print, layout.fields, own->code.firstQuestion());
  if (!layout.rows[0].boxes.empty()) page.boxWidth = layout.rows[0].boxes[0].width;
  return page;
}

std::optional<AnswerPage> Marker::asWorksheet(const imaging::Sheet& scan, const cv::Mat1b& flat,
                                              Sheet& sheet) const {
  if (blanks_.empty()) return {};
  const imaging::Landmarks landmarks(flat);
  std::optional<imaging::Registration> best;
  for (int part = 0; part < std::ssize(blanks_); ++part) {
    const auto found = imaging::registerScan(blanks_[part], landmarks);
    if (found && (!best || found->agreement > best->agreement))
      std::tie(best, sheet.part) = std::pair{found, part};
  }
  if (!best) return {};
  int first = 0;
  for (const FormPage& page : std::span(scheme_.form).first(sheet.part))
    first += static_cast<int>(page.fields.answers.size());
  const FormPage& form = scheme_.form[sheet.part];
  cv::Mat1b print;
  cv::dilate(form.blank < 215, print, cv::Mat1b::ones(5, 5));
  return pageWithFields(imaging::warped(flat, best->toScan, print.size()),
                        scan.toOriginal * best->toScan, print, form.fields, first);
}

void Marker::readZones(const AnswerPage& page, const cv::Mat& picture, Sheet& sheet) const {
  const ZoneCutter cutter(page);
  std::map<int, std::vector<imaging::Tint>> tints;
  std::vector<imaging::Tint> allTints;
  for (const auto& [question, zone] : page.answers) {
    Answer& answer = sheet.answers[question] = {!zone.box.empty(), zone.box};
    if (answer.found) {
      const ZoneCutter::Cutout cutout = cutter.cut(zone.box);
      answer.writing = writingOnPage(engine_, cutout, page.boxWidth);
      const cv::Rect inked = cutout.mask.empty() ? cv::Rect() : cv::boundingRect(cutout.mask);
      if (!inked.empty()) answer.area = answer.writing.box | cv::Rect2f(inked + cutout.area.tl());
      if (!inked.empty() && picture.channels() > 1) {
        const cv::Matx33d shift(1, 0, cutout.area.x, 0, 1, cutout.area.y, 0, 0, 1);
        tints[question] = imaging::tintsIn(
            imaging::warped(picture, page.toOriginal * shift, cutout.area.size()), cutout.mask);
        std::ranges::copy(tints[question], std::back_inserter(allTints));
      }
    }
    if (zone.doubt != Doubt::kNone) answer.writing.doubt = zone.doubt;
  }
  discountGhosts(sheet);
  const imaging::Tint usual = imaging::usualTint(std::move(allTints));
  for (const auto& [question, own] : tints) {
    if (imaging::hasOtherInk(own, usual))
      sheet.answers[question].writing.doubt = Doubt::kOtherColour;
  }
  cv::Rect2f nameZone;
  for (const cv::Rect2f& zone : page.names) {
    if (sheet.name.bestScore() >= kPrintedName) break;
    NameReading name = readName(engine_, writingOnPage(engine_, cutter.cut(zone)), roster_);
    if (name.box.empty()) name.box = zone;
    if (sheet.name.written.empty() || name.bestScore() > sheet.name.bestScore())
      std::tie(sheet.name, nameZone) = std::pair{std::move(name), zone};
  }
  // Without its number, a skipped first answer leaves its place to the name above it.
  for (const auto& [question, zone] : page.answers) {
    if (zone.box == nameZone && sheet.name.bestScore() > 0) sheet.answers[question] = {};
  }
}

size_t Marker::likeliestList(const Sheet& sheet) const {
  std::vector<float> fits(scheme_.key.size());
  for (const auto& [index, answer] : sheet.answers) {
    if (fits.size() == 1 || answer.writing.image.ink.empty()) continue;
    const std::string written = reading::writtenIn(framesOf(engine_, answer.writing.image)).text;
    for (size_t list = 0; list < fits.size(); ++list) {
      if (const Question* question = scheme_.question(list, index))
        fits[list] += nearness(written, *question);
    }
  }
  return std::ranges::max_element(fits) - fits.begin();
}

Sheet Marker::read(const cv::Mat& picture) const {
  cv::Mat grey = picture;
  if (picture.channels() > 1) cv::cvtColor(picture, grey, cv::COLOR_BGRA2GRAY);
  const imaging::Sheet scan = imaging::sheetIn(grey);
  const cv::Mat1b flat = imaging::flattened(scan.grey);
  Sheet sheet{.list = scheme_.key.size()};
  std::optional<AnswerPage> page = asOwnSheet(scan, flat, sheet);
  if (!page) page = asWorksheet(scan, flat, sheet);
  if (!page) {
    page = pageWithList(engine_, scan, scheme_.key, sheet.list);
    // A list that starts well after the first question is the second side of one.
    const auto first = std::ranges::find_if(
        page->answers, [](const auto& item) { return !item.second.box.empty(); });
    sheet.part = first != page->answers.end() &&
                         first->first >= std::max<int64_t>(5, std::ssize(page->answers) / 3)
                     ? 1
                     : 0;
  }
  sheet.size = page->grey.size();
  sheet.toOriginal = page->toOriginal;
  readZones(*page, picture, sheet);
  if (sheet.list >= scheme_.key.size()) sheet.list = likeliestList(sheet);
  markAgain(sheet, {});
  return sheet;
}

void Marker::markAgain(Sheet& sheet, const Scheme& before) const {
  const size_t oldList = sheet.list;
  if (oldList < before.key.size()) sheet.list = listFor(scheme_.key, before.key[oldList].group);
  // Typed marks have no writing to judge.
  if (sheet.size.empty()) return;
  for (auto& [index, answer] : sheet.answers) {
    const Question* question = scheme_.question(sheet.list, index);
    const Question* old = before.question(oldList, index);
    if (question == nullptr || (old != nullptr && old->spellings == question->spellings &&
                                before.matchCase == scheme_.matchCase))
      continue;
    answer.judged = judge(engine_, answer.writing, scheme_.expected(*question));
  }
  if (sheet.problem != Problem::kOtherList) sheet.problem = problemOf(sheet);
}

Problem Marker::problemOf(const Sheet& sheet) const {
  int attempts = 0;
  int near = 0;
  int places = 0;
  for (const auto& [index, answer] : sheet.answers) {
    const Question* question = scheme_.question(sheet.list, index);
    places += answer.found ? 1 : 0;
    if (question == nullptr || answer.judged.written.empty()) continue;
    ++attempts;
    // A wrong number is no nearer to the right one than any other is.
    const bool number =
        std::ranges::none_of(answer.judged.written + question->spellings[0], lexicon::isLetter);
    near += nearness(answer.judged.written, *question) >= 0.5F || number ||
                    question->spellings[0].size() == 1
                ? 1
                : 0;
  }
  if (attempts == 0)
    return places == 0 && !sheet.name.written.empty() && sheet.name.scores.empty()
               ? Problem::kUnknownPage
               : Problem::kBlankPage;
  if (5 * near >= 2 * attempts) return Problem::kNone;
  return sheet.name.bestScore() > 0 || roster_.empty() ? Problem::kMismatch : Problem::kUnknownPage;
}

}  // namespace penmark::classroom
