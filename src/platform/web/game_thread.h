// The thread that runs the game, and the launcher's commands between its frames.
#pragma once

// Runs `command` there, after every earlier one. It must end by calling page_answer.
void game_thread_post(void (*command)(void *message), void *message);
