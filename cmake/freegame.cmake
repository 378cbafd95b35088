# Builds the free game from freegame/.
