ponnuki_library(search net)
