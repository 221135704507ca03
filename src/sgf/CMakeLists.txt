ponnuki_library(sgf rules)
