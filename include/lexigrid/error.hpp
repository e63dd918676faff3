#pragma once

#include <stdexcept>

namespace lexigrid {

/// Bad input. `what()` names the line where there is one, the cause and the way out.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace lexigrid
