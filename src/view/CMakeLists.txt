vantage_module(view FLOOR 2 HEADERS view.hpp SOURCES view.cpp USES core)
