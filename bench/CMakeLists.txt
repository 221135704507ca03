if(EMSCRIPTEN)
  add_subdirectory(speed)
  return()
endif()

# Makes the folder a program that measures ours against a larger network, the referee.
function(ponnuki_trial name folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  add_executable(${name} EXCLUDE_FROM_ALL ${sources})
  set_target_properties(${name} PROPERTIES
    UNITY_BUILD ON BUILD_RPATH ${CMAKE_PREFIX_PATH}/lib RUNTIME_OUTPUT_DIRECTORY ${folder})
  target_link_libraries(${name} PRIVATE cli)
  target_compile_definitions(${name} PRIVATE
    PONNUKI_NETWORK_FILE="${PONNUKI_NETWORK}"
    PONNUKI_REFEREE_FILE="${PONNUKI_LARGE_NETWORK}")
endfunction()

ponnuki_trial(finished_games endings)
ponnuki_trial(planted_mistakes mistakes)
ponnuki_trial(search_tuning tuning)
ponnuki_trial(rank_trials ranks)
target_link_libraries(rank_trials PRIVATE campaign)
ponnuki_trial(rule_set_games rule_sets)
target_sources(rule_set_games PRIVATE endings/oracles.cpp)
