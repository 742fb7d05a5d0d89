// A right solution. It measures each ship from its first cell.
#include <iostream>
#include <set>

int main() {
    for (int ships, side; std::cin >> ships && ships > 0;) {
        std::multiset<int> declared, measured;
        for (int size; ships-- > 0 && std::cin >> size;) declared.insert(size);
        bool board[130][130] = {}, apart = true;
        std::cin >> side;
        for (int i = 0; i < side * side; i++) std::cin >> board[i / side + 1][i % side + 1];
        for (int y = 1; y <= side; y++) {
            for (int x = 1; x <= side; x++) {
                if (!board[y][x]) continue;
                if (board[y + 1][x + 1] || board[y + 1][x - 1]) apart = false;
                if (board[y - 1][x] || board[y][x - 1]) continue;
                int size = 1;
                while (board[y][x + 1] ? board[y][x + size] : board[y + size][x]) size++;
                measured.insert(size);
            }
        }
        std::cout << (apart && declared == measured ? "SI\n" : "NO\n");
    }
}
