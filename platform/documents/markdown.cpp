// Markdown, as GitHub shows it.
#include <cmark-gfm-core-extensions.h>

#include <mutex>

#include "arena.hpp"
#include "formats.hpp"
#include "refusal.hpp"
#include "spelling.hpp"
#include "writer.hpp"

namespace lexigrid::platform::documents {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

/// A few kilobytes of tables or references can make cmark-gfm build gigabytes, and it cannot be told that memory has
/// run out. So its allocator throws, past frames that own nothing outside the arena.
void* or_refuse(void* memory) {
  if (memory == nullptr) refuse_past_limit("has more Markdown than can be read in the limit of 100 MB of memory");
  return memory;
}

cmark_node* parse_markdown(std::string_view text) {
  static cmark_mem hooks{[](std::size_t count, std::size_t size) { return or_refuse(Arena::allocate(count * size)); },
                         [](void* old, std::size_t size) { return or_refuse(Arena::reallocate(old, size)); },
                         Arena::release};
  static std::mutex mutex;  // Its extensions write to global tables.
  const std::lock_guard lock(mutex);
  cmark_gfm_core_extensions_ensure_registered();
  cmark_parser* const parser = cmark_parser_new_with_mem(CMARK_OPT_DEFAULT, &hooks);
  for (const char* const name : {"table", "strikethrough", "tasklist"})
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name));
  if (!text.empty()) cmark_parser_feed(parser, text.data(), text.size());
  return cmark_parser_finish(parser);
}

/// Takes a line off the front of `text`.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  text.remove_prefix(text.starts_with("\r\n") ? 2 : text.empty() ? 0 : 1);
  return line.substr(0, line.find_last_not_of(" \t") + 1);
}

/// Words between two rules are no front matter, so it must open with a setting such as `title: Trees`.
std::string_view without_front_matter(std::string_view text) {
  std::string_view rest = text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
  const std::string_view fence = take_line(rest);
  if (fence != "---" && fence != "+++") return text;
  for (bool settings = false; !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (line == fence || line == "...") return settings ? rest : text;
    if (!settings && !line.starts_with('#') && line.find_first_of(":=") == kNone) break;
    settings = settings || !line.starts_with('#');
  }
  return text;
}

/// `br` for `<BR/>`, and `td` for `</td>`.
std::string tag_name(std::string_view tag) {
  tag = tag.substr(tag.starts_with("</") ? 2 : 1, 12);
  return lower_case(tag.substr(0, tag.find_first_of(" \t\n/>")));
}

/// The lines of text in a block of HTML. Tags that are not within a line part them, so that words never run together.
std::string without_tags(std::string_view html) {
  std::string text;
  while (!html.empty()) {
    const std::size_t size = std::min(html.find_first_of("<\n", 1), html.size());
    const bool line_starts = text.empty() || text.ends_with('\n');
    if (html[0] == '\n') {
      if (!line_starts) text += '\n';
      html.remove_prefix(1);
    } else if (html[0] != '<' || html.starts_with("< ")) {
      append(text, line_starts ? without_indent(html.substr(0, size)) : html.substr(0, size));
      html.remove_prefix(size);
    } else {
      const std::string name = tag_name(html);
      const bool unseen = is_one_of(name, {"script", "style"}) && html[1] != '/';
      const std::string end = html.starts_with("<!--") ? "-->" : unseen ? "</" + name + ">" : ">";
      html.remove_prefix(std::min(html.find(end), html.size() - std::min(end.size(), html.size())));
      html.remove_prefix(std::min(end.size(), html.size()));
      if (!line_starts && !is_one_of(name, {"a", "b", "i", "u", "em", "strong", "span", "code", "sub", "sup", "font"}))
        text += '\n';
    }
  }
  return text;
}

/// `**ember** a glowing coal` has only its bold type to part the word from its clue. `**c**at` and `**1.** cat` do not.
void mark_end_of_bold(std::string& line, std::size_t end) {
  const std::string_view bold = std::string_view(line).substr(0, end);
  const std::size_t next = line.find_first_not_of(' ', end);
  if (bold.empty() || next == end || next == kNone || line[next] == '\t') return;
  if (bold.ends_with('.') && is_digits(bold.substr(0, end - 1))) return;
  for (const std::string_view mark :
       {":", "：", "-", "‐", "‒", "–", "—", "―", "−", "=", "(", ")", "[", "]", "{", "}", "（", "）"})
    if (bold.ends_with(mark) || std::string_view(line).substr(next).starts_with(mark)) return;
  line.replace(end, next - end, ": ");
}

class Markdown {
 public:
  explicit Markdown(bool is_prose) : is_prose_(is_prose) {}

  std::string read(std::string_view text) {
    read_blocks(parse_markdown(text), 0);
    return writer_.take();
  }

 private:
  static void check_depth(int depth) {
    if (depth > 256) refuse_past_limit("has Markdown nested more than 256 deep");
  }

  void read_blocks(cmark_node* parent, int depth) {
    check_depth(depth);
    for (cmark_node* node = cmark_node_first_child(parent); node != nullptr; node = cmark_node_next(node)) {
      read_block(node, depth + 1);
      if (list_depth_ == 0) writer_.end_block();
    }
  }

  void read_block(cmark_node* node, int depth) {
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_PARAGRAPH || type == CMARK_NODE_HEADING) {
      const bool heading = type == CMARK_NODE_HEADING;
      if (read_text(node, depth, !heading && !is_prose_).empty()) return;
      if (is_prose_ && item_opens_ && number_ != 0)
        text_.insert(0, std::to_string(number_) + ". "), item_opens_ = false;
      writer_.paragraph(text_, {heading, std::exchange(item_opens_, false) ? list_depth_ : 0});
    } else if (type == CMARK_NODE_CODE_BLOCK) {
      std::string_view code = cmark_node_get_literal(node);
      if (code.ends_with('\n')) code.remove_suffix(1);
      writer_.paragraph(code);
    } else if (type == CMARK_NODE_HTML_BLOCK) {
      // What is left may have entities and Markdown.
      read_blocks(parse_markdown(without_tags(cmark_node_get_literal(node))), depth);
    } else if (type == CMARK_NODE_ITEM) {
      item_opens_ = true;
      number_ = cmark_node_previous(node) == nullptr ? cmark_node_get_list_start(cmark_node_parent(node))
                                                     : number_ + static_cast<int>(number_ != 0);
      const int own = number_;
      read_blocks(node, depth);
      item_opens_ = false;
      number_ = own;
    } else if (type == CMARK_NODE_LIST) {
      ++list_depth_;
      read_blocks(node, depth);
      --list_depth_;
    } else if (std::string_view(cmark_node_get_type_string(node)) == "table") {
      read_table(node, depth);
    } else {
      read_blocks(node, depth);
    }
  }

  void read_table(cmark_node* table, int depth) {
    writer_.end_block();
    for (cmark_node* row = cmark_node_first_child(table); row != nullptr; row = cmark_node_next(row)) {
      for (cmark_node* cell = cmark_node_first_child(row); cell != nullptr; cell = cmark_node_next(cell)) {
        writer_.begin_cell();
        writer_.paragraph(read_text(cell, depth, false));
        writer_.end_cell();
      }
      writer_.end_row(cmark_gfm_extensions_get_table_row_is_header(row) != 0);
    }
    writer_.end_block();
  }

  const std::string& read_text(cmark_node* block, int depth, bool marks_bold) {
    text_.clear();
    marks_bold_ = marks_bold;
    read_inlines(block, depth);
    end_line();
    return text_;
  }

  void read_inlines(cmark_node* parent, int depth) {
    check_depth(depth);
    for (cmark_node* node = cmark_node_first_child(parent); node != nullptr; node = cmark_node_next(node)) {
      const cmark_node_type type = cmark_node_get_type(node);
      if (type == CMARK_NODE_TEXT || type == CMARK_NODE_CODE) {
        const std::string_view text = cmark_node_get_literal(node);
        append(line_, line_.empty() ? without_indent(text) : text);
      } else if (type == CMARK_NODE_SOFTBREAK || type == CMARK_NODE_LINEBREAK) {
        end_line();
      } else if (type == CMARK_NODE_HTML_INLINE) {
        if (is_one_of(tag_name(cmark_node_get_literal(node)), {"br", "p", "li", "div"})) end_line();
      } else if (type != CMARK_NODE_IMAGE) {
        const bool opens_in_bold = type == CMARK_NODE_STRONG && line_.empty();
        read_inlines(node, depth + 1);
        if (opens_in_bold && marks_bold_) bold_end_ = line_.size();
        if (type == CMARK_NODE_LINK && is_prose_) spell_out(cmark_node_get_url(node));
      }
    }
  }

  /// A link cannot be followed on paper, so its address stands after it, unless its text has that already.
  void spell_out(std::string_view url) {
    if (!url.starts_with("http") && !url.starts_with("mailto:")) return;
    url.remove_prefix(std::min(url.find_first_not_of('/', url.find(':') + 1), url.size()));
    if (url.ends_with('/')) url.remove_suffix(1);
    if (line_.find(url, line_.size() - std::min(line_.size(), url.size() + 1)) == kNone)
      append(line_, " (" + std::string(url) + ')');
  }

  void end_line() {
    mark_end_of_bold(line_, std::exchange(bold_end_, 0));
    line_.resize(line_.find_last_not_of(' ') + 1);
    if (!text_.empty() && !line_.empty()) append(text_, "\n");
    append(text_, line_);
    line_.clear();
  }

  bool is_prose_;
  int number_ = 0;  // of the item, in a numbered list
  Arena arena_{100 << 20};
  Writer writer_;
  std::uint32_t list_depth_ = 0;
  bool item_opens_ = false;
  std::string text_;
  std::string line_;
  bool marks_bold_ = false;
  std::size_t bold_end_ = 0;
};

}  // namespace

std::string read_markdown(std::string_view text, bool is_prose) {
  check_text(text.size());
  return Markdown(is_prose).read(without_front_matter(text));
}

}  // namespace lexigrid::platform::documents
