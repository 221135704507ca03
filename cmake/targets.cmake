if(NOT EMSCRIPTEN)
  enable_testing()
  find_package(Threads REQUIRED)
  add_custom_target(tests)
endif()

# Gives a target some of the toolchain's header folders and no others: the whole include/ holds
# native headers that Emscripten must not see.
function(ponnuki_use_headers target)
  set(folder ${CMAKE_BINARY_DIR}/third_party)
  file(MAKE_DIRECTORY ${folder})
  foreach(name IN LISTS ARGN)
    file(CREATE_LINK ${CMAKE_PREFIX_PATH}/include/${name} ${folder}/${name} SYMBOLIC)
  endforeach()
  target_include_directories(${target} SYSTEM PUBLIC ${folder})
endfunction()

# Makes every .cpp of the current folder the library NAME, but for those listed after APART.
# A target sees only the folders that it links, so an import against the order does not compile.
# Each folder is one unity file: compiler and linter then read the standard headers once.
function(ponnuki_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" APART)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
  list(REMOVE_ITEM sources ${arg_APART})
  add_library(${name} STATIC ${sources})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 OUTPUT_NAME ponnuki_${name})
  set(view ${CMAKE_BINARY_DIR}/include/${name}/src)
  file(MAKE_DIRECTORY ${view})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${view}/${name} SYMBOLIC)
  target_include_directories(${name} PUBLIC ${view})
  target_link_libraries(${name} PUBLIC ${arg_UNPARSED_ARGUMENTS})
endfunction()

# Makes NAME_fuzzer.cpp a libFuzzer target, with a short seeded run among the tests.
# scripts/fuzz makes the long runs.
function(ponnuki_fuzzer name)
  if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
    add_executable(${name}_fuzzer EXCLUDE_FROM_ALL ${name}_fuzzer.cpp)
    target_compile_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    target_link_options(${name}_fuzzer PRIVATE -fsanitize=fuzzer)
    target_link_libraries(${name}_fuzzer PRIVATE ${ARGN})
    set_target_properties(${name}_fuzzer PROPERTIES BUILD_RPATH ${CMAKE_PREFIX_PATH}/lib)
    set(options -seed=1 -runs=3000 -verbosity=0)
    if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}.dict)
      list(APPEND options -dict=${CMAKE_CURRENT_SOURCE_DIR}/${name}.dict)
    endif()
    add_test(NAME ${name}_fuzzer COMMAND ${name}_fuzzer ${options})
    add_dependencies(tests ${name}_fuzzer)
  endif()
endfunction()
