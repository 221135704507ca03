ponnuki_library(reading search)
