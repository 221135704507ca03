add_executable(planted_mistakes EXCLUDE_FROM_ALL audit.cpp main.cpp planting.cpp)
set_target_properties(planted_mistakes PROPERTIES UNITY_BUILD ON)
target_link_libraries(planted_mistakes PRIVATE coach)
set(models ${CMAKE_PREFIX_PATH}/etc/conda/test-files/katago/0/cpp/tests/models)
target_compile_definitions(planted_mistakes PRIVATE
  PONNUKI_NETWORK_FILE="${PONNUKI_NETWORK}"
  PONNUKI_REFEREE_FILE="${models}/g170e-b10c128-s1141046784-d204142634.bin.gz")
set_target_properties(planted_mistakes PROPERTIES BUILD_RPATH ${CMAKE_PREFIX_PATH}/lib)
