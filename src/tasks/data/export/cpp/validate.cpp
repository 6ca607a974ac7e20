// Input validator, exact to the byte. Exits with 42 if standard input is valid, else with 43.

#include <cstdio>
#include <cstdlib>

static long line = 1;

static void require(bool holds, const char* rule) {
    if (holds) return;
    fprintf(stderr, "line %ld: expected %s\n", line, rule);
    exit(43);
}

static bool isDigit(int byte) { return byte >= '0' && byte <= '9'; }

// One or two digits with no leading zero, then the byte `after`.
static int readNumber(char after) {
    int byte = getchar();
    require(isDigit(byte), "a number");
    int value = byte - '0';
    byte = getchar();
    if (value != 0 && isDigit(byte)) {
        value = 10 * value + byte - '0';
        byte = getchar();
    }
    require(byte == after, "N M T with single spaces, no leading zeros and a line feed");
    return value;
}

int main() {
    for (;; line++) {
        int rows = readNumber(' ');
        int columns = readNumber(' ');
        int time = readNumber('\n');
        if (rows == 0 && columns == 0 && time == 0) break;
        require(1 < rows && rows < 7 && 1 < columns && columns < 7, "1 < N, M < 7");
        require(0 < time && time < 50, "0 < T < 50");

        int starts = 0, doors = 0;
        for (int r = 0; r < rows; r++) {
            line++;
            for (int c = 0; c < columns; c++) {
                int cell = getchar();
                require(cell == 'S' || cell == 'D' || cell == 'X' || cell == '.', "S, D, X or .");
                starts += cell == 'S';
                doors += cell == 'D';
            }
            require(getchar() == '\n', "a line feed after M cells");
        }
        require(starts == 1 && doors == 1, "one S and one D in the maze that ends here");
    }
    require(getchar() == EOF, "nothing after 0 0 0");
    return 42;
}
