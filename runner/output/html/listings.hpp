// Reads as many logs and assembly listings as a page has room for.
#pragma once

#include <functional>

#include "store/run.hpp"

namespace xrun::html {

struct ListingWish {
  const Run* run = nullptr;
  const Row* row = nullptr;
  bool leads = false;  // a baseline, or at the front of its group
};

struct EmbeddedListing {
  std::string key;  // as listing_key gives it
  const char* kind = nullptr;
  std::string text;
  bool cut = false;
};

// The path of a build's files, less their endings.
std::string listing_key(const Run& run, const std::string& build);

// Failures come first, then finalists, then the rest. One file is in memory at a time.
void read_listings(std::vector<ListingWish> wishes,
                   const std::function<void(const EmbeddedListing&)>& take);

}  // namespace xrun::html
