// The results that only commands have, and the reply to a call. report/fields.hpp says how they are declared.
#pragma once

#include "lexigrid/language.hpp"
#include "report/line_results.hpp"
#include "text/messages.hpp"

namespace lexigrid::detail::results {

enum class ListState : std::uint8_t { built_in, installed, not_installed, none };

template <>
inline constexpr std::array kNames<ListState>{"built-in", "installed", "not-installed", "none"};
template <>
inline constexpr auto kNames<Message::Kind> = kKindNames;

struct LanguageRow : LanguageInfo {
  static constexpr Shape kShape{"Language", "A language that `lang` knows"};
  ListState words{};

  void declare(auto& fields) const {
    fields.always("code", code);
    fields.always("name", name);
    fields.always("ownName", own_name);
    fields.always("words", words, "Whether its list is at hand");
    fields.always("blocked", has_blocked_words, "Whether it has blocked words of its own");
    fields.always("packages", packages, "Debian's, which hold its list");
    fields.always("letters", letters);
  }
};

struct Languages {
  static constexpr Shape kShape{"Languages", "The languages, and what is installed for each"};
  std::span<const LanguageRow> languages;

  void declare(auto& fields) const { fields.always("languages", languages); }
};

struct Vocabulary {
  static constexpr Shape kShape{"Vocabulary", "A language's words, as they are played"};
  Streamed<std::string_view> words;

  void declare(auto& fields) const { fields.always("words", words); }
};

struct ProofEstimate {
  static constexpr Shape kShape{"ProofEstimate", "What a proof would take, from a sample of its tasks"};
  std::size_t tasks = 0;
  std::size_t sampled = 0;
  Decimal core_hours;
  Decimal low;
  Decimal high;
  std::int64_t megabytes = 0;

  void declare(auto& fields) const {
    fields.always("tasks", tasks);
    fields.always("sampled", sampled);
    fields.always("coreHours", core_hours, "It is likely to lie between `low` and `high`");
    fields.always("low", low);
    fields.always("high", high);
    fields.always("megabytes", megabytes, "For each thread");
  }
};

struct MessagePart : Message::Part {
  static constexpr Shape kShape{"MessagePart", "Plain words; or a mention of an `option`, with `text` as its value"};

  void declare(auto& fields) const {
    fields.always("text", text);
    fields.if_any("option", option);
  }
};

/// With its options spelt as the caller does.
struct SpeltMessage {
  static constexpr Shape kShape{"Message", "An error or a note, as data"};
  std::string id;
  Message::Kind kind{};
  std::string source;
  std::size_t line = 0;
  std::string option;
  std::string text;
  std::vector<MessagePart> parts;

  void declare(auto& fields) const {
    fields.always("id", id, "What happened, such as rows-uneven. It stays the same when the words change");
    fields.always("kind", kind);
    fields.if_any("source", source, "The file or theme that it is about");
    fields.if_any("line", line, "From 1, if it is about one line of an input");
    fields.if_any("option", option, "The option at fault, or else the first that it mentions");
    fields.always("text", text, "All of it, in words");
    fields.always("parts", parts, "What follows the input's name and the line");
  }
};

struct Reply {
  static constexpr Shape kShape{"Reply", "All that a call says, besides what it writes"};
  std::string written;
  bool several = false;
  std::vector<std::string> pages;
  std::vector<std::size_t> page_sizes;
  std::vector<SpeltMessage> notes;
  std::vector<SpeltMessage> errors;

  void declare(auto& fields) const {
    fields.always("written", written, "The format of what it wrote. JSON has a result on each line");
    fields.if_any("several", several, "It gives a list of results, however many it has");
    fields.if_any("pages", pages, "In SVG");
    fields.if_any("pageSizes", page_sizes, "In bytes, of the pages in PNG that it wrote one after another");
    fields.always("notes", notes);
    fields.if_any("errors", errors, "Why it failed, the chief cause first. It may have results even so");
  }
};

}  // namespace lexigrid::detail::results
