// Follows a name in host code back to what the program sets it to.
#pragma once

#include "draft/twins.hpp"

namespace xrun::scaffold {

class Tracer {
 public:
  Tracer(const Twin& twin, const Defines& defines) : twin_(&twin), defines_(&defines) {}

  // Words that stand at that place, with each name replaced by its value where one is found.
  Words traced(WordSpan words, std::size_t at);
  // The sides of a `dim3`, or one for a number.
  std::vector<Words> sides_of(WordSpan words, std::size_t at);
  // The declared type of a variable that is in use there, without its stars.
  Words type_of(const std::string& name, std::size_t at);

  std::map<std::string, std::string> stand_ins;  // names that become a define in place of a value

 private:
  struct Origin {
    Words words;
    std::size_t at;
  };

  [[nodiscard]] std::optional<Origin> origin_of(const std::string& name, std::size_t at) const;
  [[nodiscard]] std::optional<Origin> set_before(const std::string& name, std::size_t first,
                                                 std::size_t at) const;
  [[nodiscard]] std::optional<Origin> passed_to(const Function& function,
                                                const std::string& name) const;

  const Twin* twin_;
  const Defines* defines_;
  int steps_left_ = 200;  // `n = n / 2` and recursion would never end
};

// Where the function is named outside its own definition.
std::vector<std::size_t> mentions_of(const Function& function, WordSpan words);

}  // namespace xrun::scaffold
