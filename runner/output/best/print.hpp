// The forms in which `xrun best` gives its choices.
#pragma once

#include "best/choice.hpp"
#include "document/document.hpp"

namespace xrun::best {

// For people.
doc::Document choices_document(std::span<const Choice> choices);
std::string overall_sentence(const Choice& choice);  // or why there is no such case

// For programs. The last two throw InputError for a define that their form cannot hold.
std::string choices_json(std::span<const Choice> choices, bool finished);
std::string compiler_flags(const Settings& defines);  // words for a POSIX shell
std::string c_header(const Choice& choice, bool finished);

}  // namespace xrun::best
