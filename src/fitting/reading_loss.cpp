#include "fitting/reading_loss.h"

#include <cctype>
#include <map>
#include <set>

#include "nets/reader_shape.h"

namespace penmark::fitting {
namespace {

using Classes = std::vector<int64_t>;

constexpr int kDraws = 6;
constexpr int64_t kClassesDrawnFrom = 3;
/// Under 1, so that near rivals are drawn often and still have a gradient once they have lost.
constexpr double kSharpness = 0.5;

std::string spellingOf(const Classes& classes) {
  std::string text;
  for (const int64_t index : classes) {
    const char letter = nets::kAlphabet[index - 1];
    if (std::string_view(" .,!?:;\"").find(letter) == std::string_view::npos)
      text += static_cast<char>(std::tolower(letter));
  }
  return text;
}

/// `weights` and `classes` hold the likeliest few classes of each frame.
Classes drawReading(const LabelledFrames& piece, const float* weights, const int64_t* classes,
                    bool likeliest, Random& random) {
  Classes reading;
  int64_t previous = 0;
  for (int64_t frame = piece.first; frame < piece.first + piece.count; ++frame) {
    const float* own = weights + frame * kClassesDrawnFrom;
    const int choice =
        likeliest ? 0 : std::discrete_distribution(own, own + kClassesDrawnFrom)(random.engine());
    const int64_t drawn = classes[frame * kClassesDrawnFrom + choice];
    if (drawn != 0 && drawn != previous) reading.push_back(drawn);
    previous = drawn;
  }
  return reading;
}

/// Of each piece's label. `frames` holds log probabilities, [frame, class].
torch::Tensor logLikelihoods(const torch::Tensor& frames,
                             const std::vector<LabelledFrames>& pieces) {
  Classes firsts;
  Classes counts;
  Classes classes;
  Classes classCounts;
  for (const LabelledFrames& piece : pieces) {
    firsts.push_back(piece.first);
    counts.push_back(piece.count);
    classes.insert(classes.end(), piece.classes.begin(), piece.classes.end());
    classCounts.push_back(std::ssize(piece.classes));
  }
  const int64_t longest = std::ranges::max(counts);
  const auto rows = (torch::arange(longest).unsqueeze(1) + torch::tensor(firsts))
                        .clamp_max(frames.size(0) - 1)
                        .to(frames.device());
  return -torch::ctc_loss(frames.index_select(0, rows.flatten()).view({longest, rows.size(1), -1}),
                          torch::tensor(classes).to(frames.device()), counts, classCounts,
                          /*blank=*/0, at::Reduction::None, /*zero_infinity=*/true);
}

/// How many of the pieces are expected to be misread, if each must be read as its label or as one
/// of the spellings that compete with it: readings drawn from the frames, and the label with a
/// letter doubled or dropped. Case and the punctuation of a sentence make no error.
torch::Tensor expectedErrors(const torch::Tensor& frames, const std::vector<LabelledFrames>& pieces,
                             Random& random) {
  const auto [best, bestClasses] = frames.detach().topk(kClassesDrawnFrom, 1);
  const auto weights = (best * kSharpness).exp().cpu().contiguous();
  const auto classes = bestClasses.cpu().contiguous();
  std::vector<LabelledFrames> spellings;
  Classes owners;
  std::vector<float> errors;
  for (int64_t index = 0; index < std::ssize(pieces); ++index) {
    const LabelledFrames& piece = pieces[index];
    const auto place = static_cast<std::ptrdiff_t>(random.index(piece.classes.size()));
    Classes doubled = piece.classes;
    doubled.insert(doubled.begin() + place, piece.classes[place]);
    Classes dropped = piece.classes;
    dropped.erase(dropped.begin() + place);
    std::set<Classes> rivals{piece.classes, doubled, dropped};
    for (int draw = 0; draw < kDraws; ++draw)
      rivals.insert(drawReading(piece, weights.data_ptr<float>(), classes.data_ptr<int64_t>(),
                                draw == 0, random));
    for (const Classes& rival : rivals) {
      if (rival.empty()) continue;
      spellings.push_back({piece.first, piece.count, rival});
      owners.push_back(index);
      errors.push_back(spellingOf(rival) == spellingOf(piece.classes) ? 0 : 1);
    }
  }
  const auto likelihoods = logLikelihoods(frames, spellings);
  // A spelling too long for its frames comes back as 0, which would be certainty.
  const auto shares = (likelihoods * kSharpness).exp() * (likelihoods != 0);
  const auto sumByPiece =
      [&, places = torch::tensor(owners).to(frames.device())](const torch::Tensor& values) {
        return torch::zeros({std::ssize(pieces)}, values.options()).index_add(0, places, values);
      };
  return (sumByPiece(shares * torch::tensor(errors).to(frames.device())) /
          (sumByPiece(shares) + 1e-12))
      .sum();
}

double charactersIn(const std::vector<LabelledFrames>& pieces) {
  double characters = 0;
  for (const LabelledFrames& piece : pieces)
    characters += static_cast<double>(piece.classes.size());
  return characters;
}

}  // namespace

std::vector<int64_t> classesOf(std::string_view label) {
  Classes classes;
  for (const char letter : label)
    classes.push_back(static_cast<int64_t>(nets::kAlphabet.find(letter)) + 1);
  return classes;
}

torch::Tensor readingLoss(const torch::Tensor& frames, const std::vector<LabelledFrames>& pieces,
                          double errorWeight, Random random) {
  constexpr int kMostFramesInAWord = 53;
  // Pieces of like length share a call, so that little is padding.
  std::map<bool, std::vector<LabelledFrames>> groups;
  for (const LabelledFrames& piece : pieces)
    groups[piece.count > kMostFramesInAWord].push_back(piece);
  const auto rows = frames.reshape({-1, nets::kClassCount});
  auto loss = torch::zeros({}, rows.options());
  for (const auto& [isLong, group] : groups) {
    loss = loss - logLikelihoods(rows, group).sum();
    if (!isLong && errorWeight > 0) loss = loss + errorWeight * expectedErrors(rows, group, random);
  }
  return loss / charactersIn(pieces);
}

torch::Tensor imitationLoss(const torch::Tensor& frames, const torch::Tensor& taught,
                            const torch::Tensor& mask, const std::vector<LabelledFrames>& pieces) {
  // Softened, because a teacher knows more than its first choice: which letters look alike.
  constexpr double kTemperature = 2;
  constexpr double kWeight = 2 * kTemperature * kTemperature;
  const auto own = (frames / kTemperature).log_softmax(2);
  const auto wanted = (taught / kTemperature).log_softmax(2);
  return ((wanted.exp() * (wanted - own)).sum(2) * mask).sum() * (kWeight / charactersIn(pieces));
}

}  // namespace penmark::fitting
