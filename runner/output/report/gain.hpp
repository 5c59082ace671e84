// How much better or worse one case is than another, in words.
#pragma once

#include "document/document.hpp"
#include "report/analysis.hpp"

namespace xrun {

constexpr const char* stopped_early_mark = "stopped early";

// "1.04", "4.1", "65".
std::string format_factor(double factor);
// "is 4.1× faster", "has a rate 4.1× higher", "uses 4.1× less energy": the words around the factor.
std::pair<std::string, std::string> difference_words(Objective objective, bool better);
std::string difference_clause(Objective objective, bool better, double factor);

// `factor` is the cost of `behind` over that of `ahead`, from their shared rounds. On an unsteady
// machine the two times in the table can be much closer than that, and then they count.
double cautious_factor(double factor, const Row& behind, const Row& ahead);
// The same for the cost of `row` over that of `other`, whichever is ahead.
double cautious_ratio(double ratio, const Row& row, const Row& other);
// Its cost over the baseline's, as people are shown it. `objective` is time, or the row's own.
std::optional<double> shown_ratio(const Row& row, Group group, Objective objective);

// Against the baseline: "4.1× faster", "same", "1.3× slower, wrong". Empty if it has no verdict.
// `objective` is time, or the row's own.
doc::Text gain_cell(const Row& row, const GroupAnalysis& group, Objective objective);
std::string gain_header(Objective objective);

}  // namespace xrun
