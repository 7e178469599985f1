vantage_module(games_generic FLOOR 7 HEADERS games/generic.hpp SOURCES generic.cpp USES games_common)
