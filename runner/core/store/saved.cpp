// What resuming needs to know of the rows in a run folder, and whether one of them still holds.
#include "store/saved.hpp"

#include "store/records.hpp"

namespace xrun {

SavedCase saved_case_of(const Row& row) {
  return {row.fingerprint,      could_run(row),    row.timeout_s, row.twin_digest,
          rank_key_of(row),     row.unseen_inputs, row.sanitized, row.status == Status::mismatch,
          row.check.has_value()};
}

SavedCases read_saved_cases(const std::filesystem::path& folder) {
  SavedCases saved;
  for (const auto& file : attempt_files(folder)) {
    read_records(file, [&](Record& record) {
      if (const auto* result = std::get_if<RowRecord>(&record)) {
        auto& versions = saved[result->row.id];
        std::erase_if(versions, [&](const SavedCase& one) {
          return one.fingerprint == result->row.fingerprint;
        });
        versions.push_back(saved_case_of(result->row));
      }
      return true;
    });
  }
  return saved;
}

Staleness staleness_of(const SavedCase& saved, const Conditions& now) {
  if (now.fingerprint && saved.fingerprint != now.fingerprint) return Staleness::fingerprint;
  if (saved.exceeded_timeout_s && now.timeout_s > saved.exceeded_timeout_s)
    return Staleness::timeout;
  // A case that did not build or launch would fail beside any baseline.
  if (now.baseline_digest && saved.could_run && saved.rank.baseline_digest != now.baseline_digest)
    return Staleness::baseline;
  if (now.twin_digest && saved.rank.baseline && saved.twin_digest != now.twin_digest)
    return Staleness::twin;
  return Staleness::current;
}

}  // namespace xrun
