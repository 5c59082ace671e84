// The three sources of a first spec's defines. Each leaves a name alone that is defined already.
#pragma once

#include "draft/twins.hpp"

namespace xrun::scaffold {

// The source's own #ifndef defaults, unless only host code uses them.
void add_defaults(const Twin& twin, Defines& defines);
// From the file's own launch, the template's defaults, or a guess. Sets the twin's template
// defines.
void add_template_arguments(Twin& twin, Defines& defines);
// A guess for each.
void add_missing(const Twin& twin, const Words& names, Defines& defines);

}  // namespace xrun::scaffold
