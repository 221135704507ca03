# Makes the folder NAME the module build/wasm/modules/NAME.js. Any file there may expose calls.
function(ponnuki_module name optimise)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_module binding.cpp ${sources})
  set_target_properties(${name}_module PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
    OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/modules)
  target_include_directories(${name}_module PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
  # The binding only turns values into JSON: its size matters, and its speed does not.
  target_compile_options(${name}_module PRIVATE -Oz)
  target_link_libraries(${name}_module PRIVATE wire ${ARGN})
  target_link_options(${name}_module PRIVATE
    ${optimise} --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0
    -sFILESYSTEM=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB -sINCOMING_MODULE_JS_API=wasmBinary
    --post-js=${CMAKE_CURRENT_SOURCE_DIR}/call.js -sEXPORTED_FUNCTIONS=_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=stringToNewUTF8,UTF8ToString)
  set_property(TARGET ${name}_module APPEND PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/call.js)
endfunction()

target_compile_options(wire PRIVATE -Oz -flto)
target_compile_options(game PRIVATE -Oz -flto)
target_compile_options(campaign PRIVATE -Oz -flto)
target_compile_options(sgf PRIVATE -Os)
target_compile_options(course PRIVATE -Os)

ponnuki_module(game -Oz game campaign)
# The first load waits for this module. So it is optimised as a whole, and takes the smaller allocator and a copy
# of the rules that is compiled for size, whose symbols the linker finds before those of the fast library.
file(GLOB rules_sources CONFIGURE_DEPENDS ../rules/*.cpp)
add_library(small_rules OBJECT ${rules_sources})
set_target_properties(small_rules PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(small_rules PRIVATE rules)
target_compile_options(small_rules PRIVATE -Oz -flto)
target_compile_options(game_module PRIVATE -flto)
target_link_libraries(game_module PRIVATE small_rules)
# The rest leave out what only browsers without SIMD would need, and repeat the optimiser until it gains no more.
target_link_options(game_module PRIVATE -sMALLOC=emmalloc
  -sTEXTDECODER=2 -sPOLYFILL=0 -sWASM_BIGINT -sBINARYEN_EXTRA_PASSES=--converge)
ponnuki_module(thinking -O3 bots judge coach embind)
ponnuki_module(solving -O3 course problems)
ponnuki_module(sgf -Oz sgf game embind)
