// How a kernel's types lie in memory, in the terms of a spec.
#pragma once

#include "draft/questions.hpp"
#include "model/types.hpp"

namespace xrun::scaffold {

struct Layout {
  enum class Kind : std::uint8_t {
    number,
    three_lanes,  // which a spec cannot name; `type` and `count` fill the same bytes
    bytes,        // padding, or a type of which only the size is known
    structure,
    pointer,  // `fields` has what it points to, if that is known
  };

  Kind kind = Kind::number;
  std::string name;  // of a field
  ElementType type;
  std::string define;  // the one that holds the type, if any
  std::uint64_t count = 1;
  bool read_only = false;
  std::vector<Layout> fields;
};

// What an element is taken to need where its type is hidden, as behind a `void*`.
constexpr std::uint64_t widest_element_bytes = 16;

std::uint64_t alignment_of(const Layout& layout);
std::uint64_t bytes_of(const Layout& layout);
bool holds_a_pointer(const Layout& layout);

// Images, samplers and tensor maps, which a spec describes by keys of their own.
bool is_handle(const std::string& type);

// Takes the compiler's word where it has answered, and the declarations' otherwise.
class LayoutReader {
 public:
  LayoutReader(const Twin& twin, const Defines& defines, Questions& questions)
      : twin_(&twin), defines_(&defines), questions_(&questions) {}

  // `expression` names the variable in a question. Corrects the variable's stars and bounds, and
  // gives what it is or, with `pointee`, what it points to. An array's length is in the `count`.
  std::optional<Layout> layout_of(Variable& variable, const std::string& expression, bool pointee);

 private:
  std::optional<Layout> element(Variable variable, const std::string& expression);
  std::optional<Layout> structure(const Struct& declared, const std::string& expression);
  [[nodiscard]] const Define* define_for(const std::string& type) const;

  const Twin* twin_;
  const Defines* defines_;
  Questions* questions_;
  int depth_ = 0;
  int pointers_ = 0;
  int fields_ = 0;
};

}  // namespace xrun::scaffold
