// A language's own word list.
#pragma once

#include <optional>
#include <string>

#include "commands/option.hpp"
#include "commands/session.hpp"

namespace lexigrid::commands {

void declare_language(Options& options, std::string help, std::string& code);

class LanguageList {
 public:
  void declare(Options& options);

  [[nodiscard]] bool is_given() const { return given_.has_value(); }

  /// True if the built-in words serve: no list is given, and no other language is named.
  [[nodiscard]] bool is_english(const std::string& code) const;

  /// The given list, or the installed one. Throws if there is neither.
  KeptWords& load(const TextSettings& text, Session& session, Host& host);

 private:
  std::optional<Input> given_;
};

}  // namespace lexigrid::commands
