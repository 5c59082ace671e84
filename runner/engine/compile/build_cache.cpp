// Builds on disk, by the digest of all that made them.
#include "compile/build_cache.hpp"

#include <ostream>

#include "common/hash.hpp"
#include "worker/protocol.hpp"

namespace xrun {
namespace {

constexpr std::size_t checksum_digits = 32;

// The key is in it, so that an entry under the wrong name is a damaged one.
std::string checksum(const std::string& key, std::string_view body) {
  return sha256(key + sha256(body), checksum_digits);
}

}  // namespace

std::optional<Build> BuildCache::find(const std::string& key) {
  folder_.keep_until_finish(key);
  const std::string bytes = read_file(folder_.use(key)).value_or("");
  if (bytes.size() <= checksum_digits) return std::nullopt;
  const std::string_view body = std::string_view(bytes).substr(checksum_digits);
  if (!bytes.starts_with(checksum(key, body))) return std::nullopt;
  return std::get<Build>(decode_reply(body));
}

void BuildCache::store(const std::string& key, const Build& build) {
  const std::string body = encode(Reply(build));
  folder_.store(key, [&](std::ostream& out) { out << checksum(key, body) << body; });
}

}  // namespace xrun
