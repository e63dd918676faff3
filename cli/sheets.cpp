#include "sheets.hpp"

#include <unistd.h>

#include <algorithm>
#include <list>

#include "signals.hpp"
#include "text/messages.hpp"

namespace lexigrid::cli {

using namespace detail;

namespace {

std::string beside(const std::string& path, const std::string& label) {
  return path.substr(0, path.rfind('.')) + '-' + label + ".svg";
}

/// The pages that an earlier run under the same name left, and that this one did not replace.
std::vector<std::string> older_pages(const std::vector<commands::Sheet>& sheets, const std::string& path) {
  std::vector<std::string> older;
  const auto exists = [&](const std::string& label) {
    const bool is_new = std::any_of(sheets.begin(), sheets.end(), [&](const auto& one) { return one.label == label; });
    if (!is_new && access(beside(path, label).c_str(), F_OK) != 0) return false;
    if (!is_new) older.push_back(beside(path, label));
    return true;
  };
  for (int page = 2; exists(std::to_string(page));) ++page;
  exists("key");
  return older;
}

}  // namespace

Messages save_sheets(const std::vector<commands::Sheet>& sheets, const std::string& path, Output& first) {
  std::list<Output> others;
  for (const commands::Sheet& sheet : sheets) {
    Output& output = sheet.label.empty() ? first : others.emplace_back(beside(path, sheet.label));
    output.write(sheet.svg);
    output.make_ready();
  }
  const SignalsHeld held;
  first.commit();
  for (Output& output : others) output.commit();

  Messages notes;
  if (sheets.size() == 2) note(notes, {Kind::remark}, "the second page is in {}", beside(path, sheets[1].label));
  if (sheets.size() > 2) {
    note(notes, {Kind::remark}, "the other pages are in {} to {}", beside(path, sheets[1].label),
         beside(path, sheets.back().label));
  }
  if (const std::vector<std::string> older = older_pages(sheets, path); older.size() == 1) {
    note(notes, {Kind::remark}, "an older page remains, which is no part of this puzzle: {}", older[0]);
  } else if (!older.empty()) {
    note(notes, {Kind::remark}, "{} older pages remain, which are no part of this puzzle: {} to {}", older.size(),
         older.front(), older.back());
  }
  return notes;
}

}  // namespace lexigrid::cli
