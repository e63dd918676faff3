#include "lexigrid/version.hpp"

std::string_view lexigrid::version() { return LEXIGRID_VERSION; }
