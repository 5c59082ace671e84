# All that building and running xrun needs, from conda-forge. docs/install.md has the commands.
# `./dev wheel` builds in this environment too.
name: xrun
# Not "nodefaults" too, since conda 26.7 takes that for a channel and may fail to find it.
channels:
  - conda-forge
dependencies:
  # The compiler also builds host functions, and nvcc accepts GCC 13 from CUDA 12.4 on.
  - gxx=13
  - gxx_linux-64=13
  - sysroot_linux-64=2.28
  - cmake>=3.25
  - ninja
  - pip
  - scikit-build-core>=0.11

  - cli11
  - clhpp
  - eigen
  - fmt
  - libboost-devel
  - nlohmann_json
  - ocl-icd
  - openssl
  - spdlog>=1.15
  - yaml-cpp-static

  - numpy
  - pocl-cpu
  # conda-forge's OpenCL loader looks for drivers only in the environment. This adds the machine's.
  - ocl-icd-system
