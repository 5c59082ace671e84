// Tells where a define's name would do harm as a macro, or nothing at all.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace xrun {

// True for names such as NDEBUG and __CUDA_NO_HALF_OPERATORS__, which are meant for the compiler's
// own headers.
bool configures_headers(std::string_view name);

struct SourceNames {
  std::set<std::string> all;     // comments aside
  std::set<std::string> tested;  // those on the line of an #if, #ifdef and the like
  bool pastes = false;           // with ##, a name can be used and never be written out
};

SourceNames names_in(std::string_view source);

// A warning if the define can have no effect, or looks misspelt. `defines` are all of the spec's.
std::optional<std::string> unused_define_warning(const std::string& name, const SourceNames& source,
                                                 const std::set<std::string>& defines,
                                                 std::string_view spec_text);

}  // namespace xrun
