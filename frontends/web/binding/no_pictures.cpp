// For the page's first engine. With these defined here, the linker leaves the reader of pictures out.
#include "lexigrid/picture.hpp"
#include "text/messages.hpp"

namespace lexigrid {

PictureGrid read_picture(const Picture& /*picture*/, const PictureOptions& /*options*/, Runner* /*runner*/) {
  detail::fail({"no-picture-reader"}, "this engine reads no pictures");
}

std::string silhouette_of(const Picture& /*picture*/) {
  detail::fail({"no-picture-reader"}, "this engine reads no pictures");
}

void draw_rings(Picture& /*picture*/, const PictureGrid& /*read*/, const std::vector<Match>& /*matches*/) {
  detail::fail({"no-picture-reader"}, "this engine draws on no pictures");
}

}  // namespace lexigrid
