// All that is known of two cases, as a table and as plain findings.
#pragma once

#include "api/instructions.hpp"
#include "document/document.hpp"
#include "explain/selection.hpp"

namespace xrun {

struct CaseDifference {
  CasePair cases;
  double margin = 0;
  std::optional<std::array<Instructions, 2>> code;  // of a and b, in one language
};

// One figure of both cases. Where `noun` is given, a change in it is a finding.
struct Figure {
  std::string name;
  std::optional<std::int64_t> a;
  std::optional<std::int64_t> b;
  std::string unit;
  std::string noun;
};

std::vector<Figure> resource_figures(const Row& a, const Row& b);
std::vector<Figure> instruction_figures(const Instructions& a, const Instructions& b);

// One figure of both cases as text, which is empty where it is unknown.
struct MeasuredFigure {
  std::string name;
  std::string a;
  std::string b;
};

std::vector<MeasuredFigure> measured_figures(const Row& a, const Row& b);
// What holds each case back, and the counters in which the two differ.
std::vector<std::string> limit_findings(const CasePair& cases);

doc::Table difference_table(const CaseDifference& difference);
// Each says no more than the figures show: what differs, never that one thing caused another.
std::vector<std::string> findings_of(const CaseDifference& difference);

}  // namespace xrun
