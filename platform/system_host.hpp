#pragma once

#include <unistd.h>

#include <chrono>

#include "cache.hpp"
#include "commands/host.hpp"
#include "input_file.hpp"
#include "installed_lists.hpp"
#include "journal.hpp"
#include "lexigrid/threads.hpp"
#include "memory.hpp"
#include "output.hpp"
#include "pdf_pages.hpp"
#include "text/messages.hpp"

namespace lexigrid::platform {

class SecondOutput final : public commands::SecondFile {
 public:
  explicit SecondOutput(const std::string& path, OutputWatch watch = {}) : output_(path, watch) {}

  void write(std::string_view bytes) override { output_.write(bytes), output_.make_ready(); }
  void commit() override { output_.commit(); }

 private:
  Output output_;
};

/// Adds the system's word lists, cache, journals, PDF pages, memory, clock and random numbers to a kind of Host.
template <class Base>
class WithSystem : public Base {
 public:
  using Base::Base;

  [[nodiscard]] bool has_packages() const override { return true; }
  [[nodiscard]] bool can_cancel() const override { return true; }

  std::optional<std::string> bytes_at(const std::string& path) override {
    if (access(path.c_str(), F_OK) != 0) return {};
    return std::move(file_input(path).bytes());
  }

  std::optional<commands::InstalledList> installed_list(const detail::Language& language) override {
    return find_installed_list(language);
  }

  commands::CompiledList cached(std::string_view source, const std::string& settings, const Folding& folding,
                                const std::function<commands::CompiledList()>& compile) override {
    return through_cache(source, settings, folding, compile);
  }

  std::optional<Picture> pdf_page(std::string_view pdf, int page) override { return draw_pdf_page(pdf, page); }

  std::unique_ptr<commands::Journal> open_journal(const std::string& path) override { return open_journal_file(path); }

  std::unique_ptr<commands::SecondFile> open_second_file(const std::string& path) override {
    return std::make_unique<SecondOutput>(path);
  }

  [[nodiscard]] std::size_t thread_count(std::optional<int> threads) const override {
    return ThreadRunner(threads.value_or(0)).threads();
  }

  std::optional<std::size_t> spare_megabytes() override {
    const commands::Cluster* const ranks = this->cluster();
    return platform::spare_megabytes(ranks == nullptr ? 1 : ranks->local_size());
  }

  std::uint32_t fresh_seed() override {
    std::uint32_t seed = 0;
    if (getentropy(&seed, sizeof seed) != 0)
      detail::fail({"no-random-numbers"}, "the system gives no random numbers; give {}", detail::option("seed"));
    return seed;
  }

  [[nodiscard]] double seconds() const override {
    return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
  }
};

}  // namespace lexigrid::platform
