// Wrong on purpose: a breadth-first search over cells and times, which may walk in circles.
#include <bits/stdc++.h>
using namespace std;

const int SIDE = 8;
const int TIMES = 52;
const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct State {
    int row, col;
    int time;
    int came_by;
};

char maze[SIDE][SIDE];
bool queued[SIDE][SIDE][TIMES];
int rows, cols, limit;
int start_row, start_col, door_row, door_col;
int walls;

bool inside(int row, int col) {
    return row >= 0 && row < rows && col >= 0 && col < cols;
}

int distance_to_door(int row, int col) {
    return abs(row - door_row) + abs(col - door_col);
}

bool read_maze() {
    if (!(cin >> rows >> cols >> limit) || rows == 0) {
        return false;
    }
    walls = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            cin >> maze[row][col];
            if (maze[row][col] == 'S') {
                start_row = row;
                start_col = col;
            } else if (maze[row][col] == 'D') {
                door_row = row;
                door_col = col;
            } else if (maze[row][col] == 'X') {
                walls++;
            }
        }
    }
    return true;
}

bool search_by_time() {
    memset(queued, 0, sizeof(queued));
    queue<State> waiting;
    waiting.push({start_row, start_col, 0, -1});
    maze[start_row][start_col] = 'X';
    while (!waiting.empty()) {
        State now = waiting.front();
        waiting.pop();
        if (now.row == door_row && now.col == door_col) {
            if (now.time == limit) {
                return true;
            }
            continue;
        }
        if (now.time + distance_to_door(now.row, now.col) > limit) {
            continue;
        }
        for (int way = 0; way < 4; way++) {
            int row = now.row + DR[way];
            int col = now.col + DC[way];
            if (now.came_by == (way ^ 1) || !inside(row, col)) {
                continue;
            }
            if (maze[row][col] == 'X' || queued[row][col][now.time + 1]) {
                continue;
            }
            queued[row][col][now.time + 1] = true;
            waiting.push({row, col, now.time + 1, way});
        }
    }
    return false;
}

int main() {
    ios::sync_with_stdio(false);
    while (read_maze()) {
        int spare = limit - distance_to_door(start_row, start_col);
        if (spare < 0 || spare % 2 != 0) {
            cout << "NO" << endl;
        } else if (rows * cols - walls <= limit) {
            cout << "NO" << endl;
        } else if (search_by_time()) {
            cout << "YES" << endl;
        } else {
            cout << "NO" << endl;
        }
    }
    return 0;
}
