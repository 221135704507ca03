ponnuki_library(campaign rules)
