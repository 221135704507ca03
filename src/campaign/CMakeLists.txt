ponnuki_library(campaign game)
