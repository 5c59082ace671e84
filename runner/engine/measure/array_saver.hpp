// Writes a case's buffers as .npy files, for --save-outputs.
#pragma once

#include "data/values.hpp"

namespace xrun {

class ArraySaver {
 public:
  explicit ArraySaver(Values& values) : values_(&values) {}

  // `launches` has the outputs of each checked launch. Replaces the folder. Throws MachineError.
  void save(const fs::path& folder, const Case& subject, const Arrays& inputs,
            const std::array<Arrays, 2>& launches);

 private:
  Arrays expected_values(const Case& subject, const Arrays& inputs, const Arrays& outputs);

  Values* values_;
  std::map<std::string, fs::path> written_;  // by content; cases share such a file by a hard link
};

}  // namespace xrun
