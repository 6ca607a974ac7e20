#include <iostream>
#include <cstdlib>
using namespace std;

struct Pos { int r, c; };

char grid[8][8];
int rows, cols, T;
Pos dog, door;

int manhattan(Pos a, Pos b)
{
	return abs(a.r - b.r) + abs(a.c - b.c);
}

bool search(Pos p, int t)
{
	if (t == T)
		return manhattan(p, door) == 0;
	if (manhattan(p, door) == 0)
		return false;
	Pos around[4] = { {p.r + 1, p.c}, {p.r, p.c + 1}, {p.r - 1, p.c}, {p.r, p.c - 1} };
	grid[p.r][p.c] = 'X';
	for (int i = 0; i != 4; ++i)
	{
		Pos q = around[i];
		if (q.r < 0 || q.c < 0 || q.r >= rows || q.c >= cols || grid[q.r][q.c] == 'X')
			continue;
		if (search(q, t + 1))
			return true;
	}
	grid[p.r][p.c] = '.';
	return false;
}

int main()
{
	while (cin >> rows >> cols >> T && rows > 0)
	{
		for (int r = 0; r != rows; ++r)
			for (int c = 0; c != cols; ++c)
			{
				cin >> grid[r][c];
				Pos here = { r, c };
				if (grid[r][c] == 'S') dog = here;
				if (grid[r][c] == 'D') door = here;
			}
		if (manhattan(dog, door) >= T)
			cout << "NO" << endl;
		else if ((T - manhattan(dog, door)) % 2 == 1)
			cout << "NO" << endl;
		else if (search(dog, 0))
			cout << "YES" << endl;
		else
			cout << "NO" << endl;
	}
	return 0;
}
