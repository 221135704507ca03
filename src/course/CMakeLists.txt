ponnuki_library(course problems)
