// thbgm.dat, read from the player's disk by the page, straight into the music stream's memory.
#pragma once

#include "audio/music_file.h"

MusicFile web_music_file(uint64_t size);

// Returns once no read is out, so that the memory it was for can be freed.
void web_music_wait_for_reads(void);
