// A file of weights is a line of labels parted by spaces, and then each convolution in turn:
//
//     side, stride, padding, outputs        a byte each
//     a scale for each output               32-bit floats, little-endian
//     a bias for each output                the same
//     weights, to be multiplied by scales   signed bytes, by row, column, input and output
//
// What a layer puts out is held by row, column and output. Before the next layer takes it, what is negative becomes 0.
#include "picture/network.hpp"

#include <cstring>

#include "text/strings.hpp"

#pragma GCC diagnostic ignored "-Woverlength-strings"

namespace lexigrid::detail {
namespace {

using namespace std::string_view_literals;

constexpr std::array kWeights{
#include "latin.inc"
    ,
#include "others.inc"
    ,
#include "lines.inc"
};

template <class Value>
std::vector<Value> take(std::string_view& bytes, std::size_t count) {
  std::vector<Value> values(count);
  bytes.remove_prefix(bytes.copy(reinterpret_cast<char*>(values.data()), count * sizeof(Value)));
  return values;
}

Network::Layer take_layer(std::string_view& bytes, std::size_t inputs) {
  const auto shape = take<std::uint8_t>(bytes, 4);
  Network::Layer layer{shape[0], shape[1], shape[2], inputs, shape[3]};
  const auto scales = take<float>(bytes, layer.outputs);
  layer.biases = take<float>(bytes, layer.outputs);
  for (const std::int8_t weight : take<std::int8_t>(bytes, layer.side * layer.side * inputs * layer.outputs))
    layer.weights.push_back(real(weight) * scales[layer.weights.size() % layer.outputs]);
  return layer;
}

/// Each sum is made in the same order on every machine, so all read a picture alike.
using Four = float __attribute__((vector_size(16)));
constexpr std::size_t kPlacesAtOnce = 4;

Four four_at(const float* at) {
  Four four;
  std::memcpy(&four, at, sizeof four);
  return four;
}

/// Eight outputs at each of four places, whose windows start at `windows`. The sums stay in registers.
void weigh(const Network::Layer& layer, std::size_t first_output,
           const std::array<const float*, kPlacesAtOnce>& windows, std::size_t row_stride, float* to) {
  const std::size_t run = layer.side * layer.inputs;
  const float* weights = layer.weights.data() + first_output;
  std::array<std::array<Four, 2>, kPlacesAtOnce> sums{};
  sums.fill({four_at(&layer.biases[first_output]), four_at(&layer.biases[first_output + 4])});
  for (std::size_t row = 0; row < layer.side; ++row) {
    for (std::size_t at = row * row_stride, end = at + run; at < end; ++at, weights += layer.outputs) {
#pragma GCC unroll 4
      for (std::size_t place = 0; place < kPlacesAtOnce; ++place) {
        sums[place][0] += four_at(weights) * windows[place][at];
        sums[place][1] += four_at(weights + 4) * windows[place][at];
      }
    }
  }
  for (std::size_t place = 0; place < kPlacesAtOnce; ++place)
    std::memcpy(to + place * layer.outputs + first_output, &sums[place], sizeof sums[place]);
}

struct Features {
  std::size_t rows;
  std::size_t cols;
  std::vector<float> values;
};

Features convolve(const Network::Layer& layer, const Features& from) {
  const std::size_t padding = layer.padding;
  const std::size_t row_stride = (from.cols + 2 * padding) * layer.inputs;
  std::vector<float> padded((from.rows + 2 * padding) * row_stride);
  for (std::size_t row = 0, width = from.cols * layer.inputs; row < from.rows; ++row)
    std::copy_n(&from.values[row * width], width, &padded[(row + padding) * row_stride + padding * layer.inputs]);

  const auto after = [&](std::size_t size) { return (size + 2 * padding - layer.side) / layer.stride + 1; };
  Features to{after(from.rows), after(from.cols)};
  const std::size_t places = to.rows * to.cols;
  to.values.resize((places + kPlacesAtOnce) * layer.outputs);
  for (std::size_t first = 0; first < places; first += kPlacesAtOnce) {
    std::array<const float*, kPlacesAtOnce> windows{};
    for (std::size_t one = 0; one < kPlacesAtOnce; ++one) {
      const std::size_t place = std::min(first + one, places - 1);
      windows[one] = &padded[layer.stride * (place / to.cols * row_stride + place % to.cols * layer.inputs)];
    }
    for (std::size_t output = 0; output < layer.outputs; output += 8)
      weigh(layer, output, windows, row_stride, &to.values[first * layer.outputs]);
  }
  return to;
}

}  // namespace

Network::Network(Of kind, Effort& effort) : kind_(kind), effort_(effort) {
  std::string_view bytes = kWeights.at(static_cast<std::size_t>(kind));
  const std::size_t line = bytes.find('\n');
  for (const std::string_view label : split(bytes.substr(0, line), " ")) labels_.push_back(label);
  bytes.remove_prefix(line + 1);
  while (!bytes.empty()) layers_.push_back(take_layer(bytes, layers_.empty() ? 1 : layers_.back().outputs));
}

std::vector<float> Network::classify(const Patch& patch) const {
  return std::move(scan({patch.tones.begin(), patch.tones.end()}, Patch::kSide).front());
}

std::vector<std::vector<float>> Network::scan(std::vector<float> tones, std::size_t rows) const {
  effort_.spend(Effort::kToClassify * tones.size() / (Patch::kSide * Patch::kSide));
  Features features = convolve(layers_.front(), {rows, tones.size() / rows, std::move(tones)});
  for (const Layer& layer : std::span(layers_).subspan(1)) {
    for (float& value : features.values) value = std::max(value, 0.F);
    features = convolve(layer, features);
  }
  std::vector<std::vector<float>> places;
  for (std::size_t col = 0; col < features.cols; ++col) {
    const float* const first = &features.values[col * layers_.back().outputs];
    std::vector<float>& chances = places.emplace_back(first, first + labels_.size());
    const float highest = *std::max_element(chances.begin(), chances.end());
    float total = 0;
    for (float& chance : chances) total += chance = std::exp(chance - highest);
    for (float& chance : chances) chance /= total;
  }
  return places;
}

}  // namespace lexigrid::detail
