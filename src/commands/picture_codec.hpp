#pragma once

#include <string>
#include <string_view>

#include "lexigrid/picture.hpp"
#include "text/decode.hpp"

namespace lexigrid::commands {

/// Between pictures and their files. Failures come back as text, as a codec may live in a module of its own.
class PictureCodec {
 public:
  struct Decoded {
    Picture picture;     ///< The right way up. Past the limit on pixels, it has only its width and height.
    std::string error;   ///< Empty on success.
    std::string damage;  ///< What the decoder had to pass over.
  };

  struct Encoded {
    std::string bytes;
    std::string error;
  };

  virtual ~PictureCodec() = default;

  virtual Decoded decode(std::string_view bytes, detail::PictureFormat format) = 0;

  /// With `dots_per_inch` it is a page to print, and otherwise a photo.
  virtual Encoded to_png(const Picture& picture, int dots_per_inch) = 0;
};

}  // namespace lexigrid::commands
