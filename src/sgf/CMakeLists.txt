ponnuki_library(sgf rules)
target_compile_definitions(sgf PRIVATE PONNUKI_VERSION="${PROJECT_VERSION}")
