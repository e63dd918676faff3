// Writing a result as the picture that its grid came from, with the words drawn on it.
#pragma once

#include "commands/settings/output.hpp"
#include "commands/settings/reading.hpp"

namespace lexigrid::commands {

class Drawing {
 public:
  /// Throws, before anything is solved, if PNG is asked for and cannot be had. Otherwise it opens that output.
  Drawing(GridSettings& grid, const OutputSettings& output, Host& host);

  [[nodiscard]] bool is_asked() const { return is_asked_; }

  /// Throws if a picture is asked for with this option, whose result has nothing to draw.
  void refuse(bool is_given, std::string_view name) const;

  void write(const std::vector<Match>& matches) const;

 private:
  GridSettings& grid_;
  Host& host_;
  bool is_asked_;
};

}  // namespace lexigrid::commands
