ponnuki_library(search rules)
