# The whole toolchain. scripts/setup installs it into .toolchain/ in the checkout.
name: ponnuki
channels:
  - conda-forge
  - nodefaults
dependencies:
  # 4.0.9 fails to link at -O3: the binaryen that comes with it is too old.
  - emscripten=3.1.58
  - clangxx=19
  - clang-format=19
  - compiler-rt=19
  - cmake
  - ninja
  - ccache
  - nodejs=24
  - libhwy
  - nlohmann_json
  - cli11
  - cpp-httplib
  - indicators
  - zlib
  - gtest
  - rapidcheck
  - benchmark
  # Carries the network file, and is the peer in benchmarks. The product never starts it.
  - katago=1.16.4=cpu*
