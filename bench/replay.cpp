// Runs xrun's search on a fully measured table in place of a device: replay SEEDS CASES BUILDERS.
//
// Standard input has the number of defines, and then for each configuration its values, its time (0
// if it failed) and its build time. As in a run, a new case is chosen whenever a builder is free,
// and a result is known only once its build has ended. Each line of the output is one seed's: the
// seconds that the search itself took, and the times of the cases in the order in which it chose
// them.
#include <algorithm>
#include <iostream>
#include <string>

#include "common/clock.hpp"
#include "search/searcher.hpp"

namespace xrun::search {
namespace {

struct Entry {
  double time = 0;
  double build_time = 0;
};

class Table : public Space {
 public:
  explicit Table(std::istream& in) {
    std::size_t count = 0;
    in >> count;
    dimensions_.resize(count);
    for (Configuration config(count); in >> std::ws && !in.eof();) {
      for (std::size_t index = 0; index < count; ++index) {
        double value = 0;
        in >> value;
        std::vector<double>& numbers = dimensions_[index].numbers;
        config[index] = std::ranges::find(numbers, value) - numbers.begin();
        if (config[index] == numbers.size()) numbers.push_back(value);
        dimensions_[index].size = numbers.size();
      }
      in >> entries_[config].time >> entries_[config].build_time;
      configs_.push_back(config);
    }
  }

  [[nodiscard]] const Entry& at(const Configuration& config) const { return entries_.at(config); }
  [[nodiscard]] std::vector<Dimension> dimensions() const override { return dimensions_; }
  Configuration draw(Random& random) override { return configs_[below(configs_.size(), random)]; }
  bool accept(Configuration& config) override { return entries_.contains(config); }
  std::optional<Configuration> find(
      const std::function<bool(const Configuration&)>& is_wanted) override {
    const auto found = std::ranges::find_if(configs_, is_wanted);
    return found == configs_.end() ? std::nullopt : std::optional(*found);
  }

 private:
  std::vector<Dimension> dimensions_;
  std::vector<Configuration> configs_;
  std::map<Configuration, Entry> entries_;
};

void replay(Table& table, std::uint64_t seed, std::size_t cases, std::size_t builders) {
  const Stopwatch own_time;
  Searcher searcher(table, Strategy::model, seed);
  std::multimap<double, Configuration> building;  // by when they end
  std::vector<double> times;
  for (double now = 0; times.size() < cases;) {
    if (building.size() == builders) {
      const auto done = building.extract(building.begin());
      const double time = table.at(done.mapped()).time;
      searcher.tell(done.mapped(), time > 0 ? std::optional(time) : std::nullopt);
      now = done.key();
    }
    const auto config = searcher.next();
    if (!config) break;
    building.emplace(now + table.at(*config).build_time, *config);
    times.push_back(table.at(*config).time);
  }
  std::cout << own_time.seconds();
  for (const double time : times) std::cout << ' ' << time;
  std::cout << '\n';
}

}  // namespace
}  // namespace xrun::search

int main(int count, char** words) {
  const std::vector<std::string> arguments(words, words + count);
  xrun::search::Table table(std::cin);
  for (std::uint64_t seed = 0; seed < std::stoul(arguments.at(1)); ++seed)
    xrun::search::replay(table, seed, std::stoul(arguments.at(2)), std::stoul(arguments.at(3)));
}
