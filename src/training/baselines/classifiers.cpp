#include <chrono>
#include <iomanip>

#include <opencv2/imgproc.hpp>
#include <opencv2/ml.hpp>

#include "training/baselines/baselines.h"
#include "training/baselines/hopfield.h"

namespace penmark::training {
namespace {

constexpr int kDigitCount = 10;

struct DigitSet {
  std::vector<cv::Mat1b> pictures;
  /// A row of 14×14 levels for each picture, and its digit.
  cv::Mat1f rows;
  cv::Mat1i digits;
};

DigitSet readDigits(const Path& folder, size_t mostOfEach) {
  const CharacterPictures all = readCharacterPictures(folder / "characters");
  DigitSet set;
  for (int digit = 0; digit < kDigitCount; ++digit) {
    const std::vector<cv::Mat1b>& pictures = all.at(static_cast<char>('0' + digit));
    for (const cv::Mat1b& picture :
         std::span(pictures).first(std::min(mostOfEach, pictures.size()))) {
      cv::Mat1f small;
      cv::resize(cv::Mat1f(picture) / 255, small, {14, 14}, 0, 0, cv::INTER_AREA);
      set.pictures.push_back(picture);
      set.rows.push_back(small.reshape(1, 1));
      set.digits.push_back(digit);
    }
  }
  return set;
}

/// Gives a column of digits.
using Guesser = std::function<cv::Mat1i(const DigitSet&)>;

cv::Mat1i bestColumns(const cv::Mat1f& scores) {
  cv::Mat1i best;
  cv::reduceArgMax(scores, best, 1);
  return best;
}

Guesser trained(const cv::Ptr<cv::ml::StatModel>& model, const DigitSet& train) {
  model->train(train.rows, cv::ml::ROW_SAMPLE, train.digits);
  return [model](const DigitSet& set) {
    cv::Mat1f digits;
    model->predict(set.rows, digits);
    return cv::Mat1i(digits);
  };
}

Guesser nearestNeighbour(const DigitSet& train) {
  const auto model = cv::ml::KNearest::create();
  model->setDefaultK(1);
  return trained(model, train);
}

Guesser supportVectors(const DigitSet& train) {
  const auto model = cv::ml::SVM::create();
  model->setC(10);
  model->setGamma(0.12);
  return trained(model, train);
}

/// Boosting knows two classes, so each digit is set against the rest.
Guesser adaBoost(const DigitSet& train) {
  std::vector<cv::Ptr<cv::ml::Boost>> models;
  for (int digit = 0; digit < kDigitCount; ++digit) {
    const auto& model = models.emplace_back(cv::ml::Boost::create());
    model->setWeakCount(80);
    model->setMaxDepth(2);
    model->train(train.rows, cv::ml::ROW_SAMPLE, cv::Mat1i((train.digits == digit) / 255));
  }
  return [models](const DigitSet& set) {
    cv::Mat1f votes(set.rows.rows, kDigitCount);
    for (int row = 0; row < votes.rows; ++row) {
      for (int digit = 0; digit < kDigitCount; ++digit)
        votes(row, digit) =
            models[digit]->predict(set.rows.row(row), cv::noArray(), cv::ml::DTrees::PREDICT_SUM);
    }
    return bestColumns(votes);
  };
}

Guesser perceptron(const DigitSet& train) {
  const auto model = cv::ml::ANN_MLP::create();
  model->setLayerSizes(std::vector{train.rows.cols, 100, kDigitCount});
  model->setActivationFunction(cv::ml::ANN_MLP::SIGMOID_SYM);
  model->setTrainMethod(cv::ml::ANN_MLP::BACKPROP, 0.02, 0.1);
  model->setTermCriteria({cv::TermCriteria::COUNT, 25, 0});
  cv::Mat1f wanted(train.rows.rows, kDigitCount, -1.F);
  for (int row = 0; row < wanted.rows; ++row) wanted(row, train.digits(row)) = 1;
  model->train(cv::ml::TrainData::create(train.rows, cv::ml::ROW_SAMPLE, wanted),
               cv::ml::ANN_MLP::NO_INPUT_SCALE);
  return [model](const DigitSet& set) {
    cv::Mat1f scores;
    model->predict(set.rows, scores);
    return bestColumns(scores);
  };
}

/// It stores a few typical shapes of each digit.
Guesser hopfield(const DigitSet& train) {
  constexpr int kShapes = 4;
  const auto stateOf = [](const cv::Mat1f& row) -> Eigen::VectorXf {
    return (Eigen::ArrayXf::Map(row[0], row.cols) > 0.3F).cast<float>() * 2 - 1;
  };
  Eigen::MatrixXf patterns(train.rows.cols, kDigitCount * kShapes);
  for (int digit = 0, first = 0; digit < kDigitCount; ++digit) {
    const int count = cv::countNonZero(train.digits == digit);
    cv::Mat1f shapes;
    cv::Mat1i members;
    cv::kmeans(train.rows.rowRange(first, first + count), kShapes, members,
               {cv::TermCriteria::COUNT, 20, 0}, 1, cv::KMEANS_PP_CENTERS, shapes);
    for (int shape = 0; shape < kShapes; ++shape)
      patterns.col(digit * kShapes + shape) = stateOf(shapes.row(shape));
    first += count;
  }
  return [stateOf, network = Hopfield(patterns)](const DigitSet& set) {
    cv::Mat1i digits;
    for (int row = 0; row < set.rows.rows; ++row)
      digits.push_back(network.recall(stateOf(set.rows.row(row))) / kShapes);
    return digits;
  };
}

}  // namespace

void compareClassifiers(const reading::Engine& engine, const Path& data, size_t trainingDigits,
                        std::ostream& out) {
  const DigitSet train = readDigits(data / "train", trainingDigits);
  const DigitSet dev = readDigits(data / "dev", SIZE_MAX);
  const auto measure = [&](const char* name, const Guesser& guess) {
    const auto start = std::chrono::steady_clock::now();
    const int right = cv::countNonZero(guess(dev) == dev.digits);
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    out << std::left << std::setw(19) << name << std::fixed << std::setprecision(1) << "  right "
        << 100.0 * right / dev.digits.rows << "  a-second "
        << cvRound(dev.digits.rows / taken.count()) << std::endl;
  };
  measure("nearest-neighbour", nearestNeighbour(train));
  measure("svm", supportVectors(train));
  measure("adaboost", adaBoost(train));
  measure("perceptron", perceptron(train));
  measure("hopfield", hopfield(train));
  measure("lenet", [&](const DigitSet& set) {
    lexicon::Frames seen =
        lexicon::fold(reading::classifyLetters(engine.letters(), set.pictures), "0123456789");
    return bestColumns(cv::Mat1f(seen.count(), kDigitCount + 1, seen.probabilities.data())
                           .colRange(1, kDigitCount + 1));
  });
}

}  // namespace penmark::training
