add_executable(finished_games EXCLUDE_FROM_ALL games.cpp main.cpp manners.cpp oracles.cpp)
set_target_properties(finished_games PROPERTIES UNITY_BUILD ON BUILD_RPATH ${CMAKE_PREFIX_PATH}/lib)
target_link_libraries(finished_games PRIVATE cli)
set(models ${CMAKE_PREFIX_PATH}/etc/conda/test-files/katago/0/cpp/tests/models)
target_compile_definitions(finished_games PRIVATE
  PONNUKI_NETWORK_FILE="${PONNUKI_NETWORK}"
  PONNUKI_REFEREE_FILE="${models}/g170e-b10c128-s1141046784-d204142634.bin.gz")
