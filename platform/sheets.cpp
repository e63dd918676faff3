#include "sheets.hpp"

#include <algorithm>
#include <filesystem>
#include <list>
#include <span>

#include "input_file.hpp"
#include "signals_held.hpp"
#include "support/digest.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid::platform {

using namespace detail;

namespace {

std::string beside(const std::string& path, const std::string& label) {
  return path.substr(0, path.rfind('.')) + '-' + label + ascii_lowercase(path.substr(path.rfind('.')));
}

constexpr std::string_view kSeal = "<!-- lexigrid page ";
constexpr std::string_view kPngSeal{"tEXtComment\0lexigrid page ", 26};
constexpr std::size_t kPngEnd = 12;  // the bytes of its last chunk

bool is_a_png(std::string_view page) { return page.starts_with("\x89PNG") && page.size() > 2 * kPngEnd; }

/// `chunk` is a type and its data.
std::string framed(const std::string& chunk) {
  const auto bytes_of = [](std::size_t number) {
    return std::string{static_cast<char>(number >> 24), static_cast<char>(number >> 16), static_cast<char>(number >> 8),
                       static_cast<char>(number)};
  };
  std::uint32_t crc = ~0U;
  for (const char byte : chunk) {
    crc ^= static_cast<unsigned char>(byte);
    for (int bit = 0; bit < 8; ++bit) crc = crc >> 1 ^ (crc & 1) * 0xEDB88320;
  }
  return bytes_of(chunk.size() - 4) + chunk + bytes_of(~crc);
}

/// A page ends with a check on its bytes and its file's name, so one that was edited or renamed is no longer ours.
std::string sealed(std::string page, const std::filesystem::path& file) {
  const std::string check = std::to_string(Digest().add(file.filename().native()).add(page).value());
  if (is_a_png(page)) return page.insert(page.size() - kPngEnd, framed(std::string(kPngSeal) + check));
  return page + std::string(kSeal) + check + " -->\n";
}

std::string unsealed(const std::string& page) {
  if (!is_a_png(page)) return page.substr(0, page.rfind(kSeal));
  return page.substr(0, std::min(page.rfind(kPngSeal), page.size()) - 4) + page.substr(page.size() - kPngEnd);
}

bool is_own_page(const std::string& file) {
  std::error_code ignored;
  if (!std::filesystem::is_regular_file(file, ignored)) return false;
  try {
    const std::string bytes = std::move(file_input(file).bytes());
    return bytes == sealed(unsealed(bytes), file);
  } catch (const Error&) {
    return false;
  }
}

void refuse_to_replace(const std::string& file, const std::string& path) {
  std::error_code ignored;
  if (!std::filesystem::exists(std::filesystem::symlink_status(file, ignored)) || is_own_page(file)) return;
  Message message = compose({"page-in-the-way"},
                            "this is not a page as lexigrid saved it, and one of {} would replace it; move it, or "
                            "choose another name",
                            path);
  message.source = file;
  throw Error(std::move(message));
}

/// The pages that an earlier run under the same name left, and that this one did not replace.
std::vector<std::string> older_pages(const std::vector<commands::Sheet>& sheets, const std::string& path) {
  std::vector<std::string> older;
  const auto exists = [&](const std::string& label) {
    const bool is_new = std::any_of(sheets.begin(), sheets.end(), [&](const auto& one) { return one.label == label; });
    if (!is_new && !is_own_page(beside(path, label))) return false;
    if (!is_new) older.push_back(beside(path, label));
    return true;
  };
  for (int page = 2; exists(std::to_string(page));) ++page;
  exists("key");
  return older;
}

}  // namespace

SavedSheets save_sheets(const std::vector<commands::Sheet>& sheets, const std::string& path, Output& first) {
  first.write(sheets.front().bytes);
  first.make_ready();
  std::vector<std::string> files;
  std::list<Output> others;
  for (const commands::Sheet& sheet : std::span(sheets).subspan(1)) {
    const std::string& file = files.emplace_back(beside(path, sheet.label));
    refuse_to_replace(file, path);
    others.emplace_back(file, first.watch()).write(sealed(sheet.bytes, file));
    others.back().make_ready();
  }
  const SignalsHeld held;
  first.commit();
  for (Output& output : others) output.commit();

  Messages notes;
  if (files.size() == 1) note(&notes, {"more-pages", Kind::remark}, "the second page is in {}", files.front());
  if (files.size() > 1)
    note(&notes, {"more-pages", Kind::remark}, "the other pages are in {} to {}", files.front(), files.back());
  if (const std::vector<std::string> older = older_pages(sheets, path); older.size() == 1) {
    note(&notes, {"older-pages", Kind::remark}, "an older page remains, which is no part of this puzzle: {}", older[0]);
  } else if (!older.empty()) {
    note(&notes, {"older-pages", Kind::remark}, "{} older pages remain, which are no part of this puzzle: {} to {}",
         older.size(), older.front(), older.back());
  }
  return {std::move(files), std::move(notes)};
}

}  // namespace lexigrid::platform
