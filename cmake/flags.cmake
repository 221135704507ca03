set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# No fused multiply-add behind our back: bots without the network must play alike on every machine.
add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers -Werror -ffp-contract=off)

if(EMSCRIPTEN)
  add_compile_options(-msimd128)
elseif(LINUX)
  add_link_options(-fuse-ld=lld)
endif()

if(CMAKE_BUILD_TYPE STREQUAL "Sanitize")
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
