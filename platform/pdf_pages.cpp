#include "pdf_pages.hpp"

#include <cstdio>
#include <memory>

#include "shell.hpp"
#include "text/messages.hpp"
#include "text/strings.hpp"

namespace lexigrid::platform {
namespace {

/// "P6", the width, the height and "255", then three bytes a pixel.
std::optional<Picture> from_pixmap(std::string_view bytes) {
  const auto next = [&] { return static_cast<int>(detail::to_number(detail::take_piece(bytes, " \n")).value_or(0)); };
  next();
  Picture picture{.width = next(), .height = next()};
  const std::size_t pixels = static_cast<std::size_t>(picture.width) * static_cast<std::size_t>(picture.height);
  if (next() != 255 || bytes.size() != 1 + 3 * pixels) return {};
  picture.pixels.assign(4 * pixels, 255);
  for (std::size_t pixel = 0; pixel < pixels; ++pixel)
    std::copy_n(&bytes[1 + 3 * pixel], 3, &picture.pixels[4 * pixel]);
  return picture;
}

}  // namespace

std::optional<Picture> draw_pdf_page(std::string_view pdf, int page) {
  constexpr int kNoSuchPage = 99;
  constexpr int kTimedOut = 124;
  constexpr int kNoSuchProgram = 127;
  const std::unique_ptr<FILE, int (*)(FILE*)> copy(std::tmpfile(), std::fclose);
  if (!copy || std::fwrite(pdf.data(), 1, pdf.size(), copy.get()) != pdf.size() || std::fflush(copy.get()) != 0)
    detail::fail({"pdf-not-drawn"}, "cannot make a temporary copy of the PDF; free some space in /tmp");
  const std::string number = std::to_string(page);
  const ShellOutcome drawn = run_in_shell("timeout --foreground 20 pdftoppm -scale-to 2100 -cropbox -f " + number +
                                          " -l " + number + " /dev/fd/" + std::to_string(fileno(copy.get())));
  if (drawn.status == kNoSuchPage && page > 1) return {};
  if (drawn.status == kNoSuchProgram)
    detail::fail({"pdftoppm-missing"},
                 "a PDF is read with pdftoppm, which is not installed; install the package poppler-utils");
  if (drawn.status == kTimedOut)
    detail::fail({"pdf-not-drawn", detail::Kind::past_limit},
                 "page {} was not drawn within the limit of 20 seconds; give a screenshot of it", page);
  std::optional<Picture> picture = from_pixmap(drawn.output);
  if (!picture)
    detail::fail({"pdf-not-drawn"}, "this PDF is damaged or has a password; save it again, or give a screenshot of it");
  return picture;
}

}  // namespace lexigrid::platform
