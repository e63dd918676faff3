// The arguments of one call from JavaScript, checked as they are read.
#pragma once

#include <cstdint>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "lexigrid/error.hpp"
#include "lexigrid/text.hpp"

namespace lexigrid::web {

/// A string, or the bytes of a file.
struct Source {
  std::string bytes;
  bool is_file = false;

  /// The `encoding` option is for files: a string is always UTF-8.
  [[nodiscard]] std::string encoding(const std::string& of_files) const { return is_file ? of_files : ""; }
};

/// Each reader takes its argument away, so what is left at the end is what the command does not know.
class Request {
 public:
  using Strings = std::vector<std::string>;

  /// In `json`, an object of arguments, {"file": N} stands for `files[N]`.
  Request(const std::string& json, std::vector<std::string> files);

  bool flag(const std::string& name);
  std::optional<std::string> text(const std::string& name);
  std::optional<Source> source(const std::string& name);

  /// An array of entries, or a list as people write one.
  std::optional<Strings> list(const std::string& name, const std::string& encoding, Notes& notes);

  template <class Number>
  std::optional<Number> number(const std::string& name, std::int64_t least, std::int64_t most = kLargest) {
    const std::optional<std::int64_t> value = integer(name, least, most);
    return value ? std::optional(static_cast<Number>(*value)) : std::nullopt;
  }

  /// Throws if an argument has not been read.
  void refuse_the_rest() const;

  std::uint32_t fresh_seed = 0;  ///< WebAssembly has no randomness of its own.

 private:
  static constexpr std::int64_t kLargest = (std::int64_t{1} << std::numeric_limits<double>::digits) - 1;
  using Value = std::variant<std::monostate, bool, std::int64_t, Source, Strings>;  // monostate: any other type

  std::optional<Value> take(const std::string& name);
  std::optional<std::int64_t> integer(const std::string& name, std::int64_t least, std::int64_t most);

  std::map<std::string, Value> arguments_;
  std::string names_asked_;
};

}  // namespace lexigrid::web
