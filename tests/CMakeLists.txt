file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/wasm/[^/]*$")

if(PONNUKI_LIBCXX)
  set(frameworks googletest)
  # RapidCheck comes only compiled against libstdc++, so the tests that use it run in the other build alone.
  list(FILTER sources EXCLUDE REGEX "_property_test\\.cpp$")
else()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  set(frameworks GTest::gtest_main GTest::gmock rapidcheck)
endif()

# One program of a few unity files: reading GoogleTest's headers is most of what a test file costs.
add_executable(unit_tests EXCLUDE_FROM_ALL ${sources})
set_target_properties(unit_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 20)
target_include_directories(unit_tests PRIVATE .)
target_compile_definitions(unit_tests PRIVATE PONNUKI_NETWORK_FILE="${PONNUKI_NETWORK}")
# Optimising test bodies takes longer than running them. RapidCheck uses what C++23 deprecates.
target_compile_options(unit_tests PRIVATE -O0 -Wno-deprecated-declarations)
target_link_libraries(unit_tests PRIVATE ${frameworks} cli game campaign course)
add_dependencies(tests unit_tests)

# The plain twin makes billions of products, and is no part of the program.
set_source_files_properties(net/plain_network.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O2;-fno-sanitize=all")

foreach(shard RANGE 3)
  add_test(NAME unit_${shard} COMMAND unit_tests --gtest_brief=1)
  set_tests_properties(unit_${shard} PROPERTIES
    ENVIRONMENT "RC_PARAMS=seed=1;GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${shard}")
endforeach()
