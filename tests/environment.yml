# What only the tests need. scripts/setup-test-tools installs it into build/test-tools/, apart from the
# toolchain, where the compiler would find these headers in every build.
name: ponnuki-tests
channels:
  - conda-forge
  - nodefaults
dependencies:
  # The version that Emscripten carries, and so the oldest that the code has to suit.
  - libcxx-devel=18
  # From version 22 clang-tidy skips system headers, which cuts its time to a third.
  - clang-tools=22
  # The compiler headers that it reads.
  - clang-22
  - geckodriver
