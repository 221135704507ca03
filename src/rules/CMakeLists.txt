ponnuki_library(rules)
