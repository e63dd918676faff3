#pragma once

#include <cstdint>
#include <string_view>

#include "support/random.hpp"

namespace lexigrid::detail {

/// A 64-bit check on data that is stored or sent. It is the same on every machine, and no defence against forgery.
class Digest {
 public:
  Digest& add(std::uint64_t number) {
    value_ = Random(value_, number).next();
    return *this;
  }

  Digest& add(std::string_view text) {
    for (const char byte : text) add(static_cast<unsigned char>(byte));
    return add(text.size());
  }

  [[nodiscard]] std::uint64_t value() const { return value_; }

 private:
  std::uint64_t value_ = 0;
};

}  // namespace lexigrid::detail
