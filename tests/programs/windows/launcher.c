// launcher wait COMMAND runs a command as its child. launcher leave COMMAND does so too, and leaves
// a sleeper behind that holds its output.
#include <process.h>
#include <string.h>
#include <windows.h>

int main(int count, char **words) {
    if (count < 3) Sleep(INFINITE);
    if (!strcmp(words[1], "leave") && _spawnl(_P_NOWAIT, words[0], "stray-sleeper", NULL) == -1)
        return 1;
    return (int)_spawnl(_P_WAIT, words[2], "child", NULL);
}
