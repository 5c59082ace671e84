// The choices as one JSON object.
#include "best/print.hpp"
#include "claims/fields.hpp"
#include "store/fields.hpp"

namespace xrun::best {
namespace {

Json best_json(const Winner& winner) {
  if (winner.row == nullptr) return {};
  const Row& row = *winner.row;
  return {{"id", row.id},
          {"variant", row.variant},
          {"defines", row.defines},
          {"macros", defines_as_compiled(row)},
          {"time_us", row.time_us},
          {"rate", is_rate(row.objective) ? rate_of(row, work_of(row)) : std::nullopt},
          {"energy_mj", row.energy_mj},
          {"checked", winner.checked},
          {"ties", winner.group->contenders.tied.size()},
          {"close", winner.group->contenders.unclear.size()}};
}

Json group_json(const Winner& winner) {
  const Row& row = winner.group->rows[0];
  const Search* search = winner.group->search;
  const std::uint64_t tried = winner.group->rows.size();
  const auto whole = winner.group->partial ? std::nullopt : std::optional(tried);
  return {{"run", winner.site->run + 1},
          {"backend", row.backend},
          {"device", row.device},
          {"target", row.target},
          {"params", row.params},
          {"objective", row.objective},
          {"searched", search != nullptr},
          {"tried", tried},
          {"space", search != nullptr ? search->state.space : whole},
          {"best", best_json(winner)}};
}

Json overall_json(const Overall& overall) {
  Settings defines = overall.rows[0]->defines;
  std::erase_if(defines, [&](const Setting& define) {
    return find_setting(overall.defines, define.name) == nullptr;
  });
  return {{"variant", overall.rows[0]->variant},
          {"defines", defines},
          {"macros", overall.defines},
          {"worst_loss", overall.worst_loss},
          {"losses", overall.losses},
          {"candidates", overall.candidates},
          {"ties", overall.ties}};
}

}  // namespace

std::string choices_json(std::span<const Choice> choices, bool finished) {
  Json experiments = Json::array();
  for (const Choice& choice : choices) {
    Json groups = Json::array();
    for (const Winner& winner : choice.winners) groups.push_back(group_json(winner));
    experiments.push_back({{"experiment", choice.experiment->name},
                           {"groups", groups},
                           {"overall", choice.overall ? overall_json(*choice.overall) : Json()},
                           {"message", overall_sentence(choice)},
                           {"warnings", choice.warnings}});
  }
  return dump({{"format", results_format}, {"finished", finished}, {"experiments", experiments}});
}

}  // namespace xrun::best
