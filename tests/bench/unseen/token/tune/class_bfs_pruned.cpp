#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Point {
    int r, c;
    bool operator==(const Point &o) const { return r == o.r && c == o.c; }
};

static const Point kMoves[4] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

class Maze {
public:
    bool read(std::istream &in) {
        if (!(in >> rows_ >> cols_ >> time_) || rows_ == 0) return false;
        grid_.assign(rows_, "");
        for (int r = 0; r < rows_; ++r) {
            in >> grid_[r];
            for (int c = 0; c < cols_; ++c) {
                if (grid_[r][c] == 'S') start_ = {r, c};
                else if (grid_[r][c] == 'D') door_ = {r, c};
            }
        }
        return true;
    }

    bool solve() {
        if ((start_.r + start_.c + door_.r + door_.c + time_) & 1) return false;
        return walk(start_, time_);
    }

private:
    bool passable(Point p) const {
        return p.r >= 0 && p.r < rows_ && p.c >= 0 && p.c < cols_ && grid_[p.r][p.c] != 'X';
    }

    // The door must be near enough, and enough floor must be left to spend the time on.
    bool promising(Point from, int remaining) const {
        std::vector<int> dist(rows_ * cols_, -1);
        std::queue<Point> q;
        dist[from.r * cols_ + from.c] = 0;
        q.push(from);
        int reached = 0;
        while (!q.empty()) {
            Point p = q.front();
            q.pop();
            if (p == door_) continue;
            for (const Point &mv : kMoves) {
                Point next = {p.r + mv.r, p.c + mv.c};
                if (!passable(next) || dist[next.r * cols_ + next.c] != -1) continue;
                dist[next.r * cols_ + next.c] = dist[p.r * cols_ + p.c] + 1;
                ++reached;
                q.push(next);
            }
        }
        int d = dist[door_.r * cols_ + door_.c];
        return d != -1 && d <= remaining && reached >= remaining;
    }

    bool walk(Point p, int remaining) {
        if (p == door_) return remaining == 0;
        if (remaining == 0 || !promising(p, remaining)) return false;
        grid_[p.r][p.c] = 'X';
        for (const Point &mv : kMoves) {
            Point next = {p.r + mv.r, p.c + mv.c};
            if (passable(next) && walk(next, remaining - 1)) return true;
        }
        grid_[p.r][p.c] = '.';
        return false;
    }

    int rows_ = 0, cols_ = 0, time_ = 0;
    Point start_{}, door_{};
    std::vector<std::string> grid_;
};

int main() {
    Maze maze;
    while (maze.read(std::cin)) {
        std::cout << (maze.solve() ? "YES" : "NO") << '\n';
    }
    return 0;
}
