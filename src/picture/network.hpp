// The classifiers: small convolutional networks, which tools/letters trains.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "picture/effort.hpp"
#include "picture/patch.hpp"

namespace lexigrid::detail {

class Network {
 public:
  enum class Of : std::uint8_t {
    latin,   ///< Cells.
    others,  ///< Cells in Cyrillic or Greek, or with digits.
    lines,   ///< Lines of print.
  };

  /// For cells, the first two labels: blank paper, and ink that is no upright letter. The rest are tiles: "a", "Ä",
  /// "Qu".
  static constexpr std::size_t kEmpty = 0;
  static constexpr std::size_t kJunk = 1;

  /// Each classification is charged to `effort`.
  Network(Of kind, Effort& effort);

  [[nodiscard]] Of kind() const { return kind_; }

  [[nodiscard]] const std::vector<std::string_view>& labels() const { return labels_; }

  /// The chance of each label.
  [[nodiscard]] std::vector<float> classify(const Patch& patch) const;

  /// For an image of so many rows, the chances at each place from left to right.
  [[nodiscard]] std::vector<std::vector<float>> scan(std::vector<float> tones, std::size_t rows) const;

  struct Layer {
    std::size_t side = 0;
    std::size_t stride = 0;
    std::size_t padding = 0;
    std::size_t inputs = 0;
    std::size_t outputs = 0;
    std::vector<float> biases;
    std::vector<float> weights;  ///< By row, column, input and output.
  };

 private:
  Of kind_;
  Effort& effort_;
  std::vector<std::string_view> labels_;
  std::vector<Layer> layers_;
};

}  // namespace lexigrid::detail
