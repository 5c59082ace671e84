// Makes a batch's slow inputs and references before it takes the device's lock.
#include "measure/slow_values.hpp"

#include "data/keys.hpp"
#include "measure/unseen_inputs.hpp"

namespace xrun {
namespace {

void make_values_of(const Case& subject, Values& values, bool usual_references,
                    UnseenInputs* unseen) {
  try {
    const Arrays usual = values.inputs(subject);
    if (usual_references) values.prepare_references(subject, usual);
    const auto other =
        unseen != nullptr ? unseen->of(subject, usual, subject.seed + 1) : std::nullopt;
    if (other) values.prepare_references(with_seed(subject, subject.seed + 1), *other);
  } catch (const expr::Error&) {     // NOLINT(bugprone-empty-catch): see the header
  } catch (const std::bad_alloc&) {  // NOLINT(bugprone-empty-catch)
  }
}

}  // namespace

void SlowValues::make(const Batch& batch) {
  if (std::exchange(group_, batch.group) != batch.group) made_.clear();
  values_->make_ahead([&] {
    UnseenInputs unseen(*values_, batch.cases);
    for (const BuiltCase& built : batch.cases) {
      const Case& subject = built.subject;
      if (!has_slow_values(subject) || !has_room_for_values(subject)) continue;
      const std::string key = conditions_key(subject);
      const bool needs_usual = made_.insert(key).second;
      const bool needs_unseen =
          batch.try_unseen && batch.timed && made_.insert(key + " unseen").second;
      if (needs_usual || needs_unseen)
        make_values_of(subject, *values_, needs_usual, needs_unseen ? &unseen : nullptr);
    }
  });
}

}  // namespace xrun
