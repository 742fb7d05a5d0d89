// A right solution that erases each ship as it walks along it, and stops at the first fault.
#include <iostream>
#include <set>
#include <vector>
using namespace std;

vector<vector<int>> sea;

bool has_neighbour(int r, int c) {
    for (int dr = -1; dr <= 1; dr++)
        for (int dc = -1; dc <= 1; dc++)
            if (sea[r + dr][c + dc] == 1) return true;
    return false;
}

bool is_right(multiset<int> fleet, int side) {
    for (int r = 1; r <= side; r++) {
        for (int c = 1; c <= side; c++) {
            if (sea[r][c] == 0) continue;
            int dr = sea[r + 1][c] == 1 ? 1 : 0;
            int dc = 1 - dr;
            int length = 0;
            while (sea[r + length * dr][c + length * dc] == 1) {
                sea[r + length * dr][c + length * dc] = 0;
                length++;
            }
            for (int i = 0; i < length; i++)
                if (has_neighbour(r + i * dr, c + i * dc)) return false;
            if (fleet.count(length) == 0) return false;
            fleet.erase(fleet.find(length));
        }
    }
    return fleet.empty();
}

int main() {
    int ships, side;
    while (cin >> ships && ships != 0) {
        multiset<int> fleet;
        for (int i = 0; i < ships; i++) {
            int size;
            cin >> size;
            fleet.insert(size);
        }
        cin >> side;
        sea.assign(side + 2, vector<int>(side + 2, 0));
        for (int r = 1; r <= side; r++)
            for (int c = 1; c <= side; c++) cin >> sea[r][c];
        cout << (is_right(fleet, side) ? "SI" : "NO") << "\n";
    }
    return 0;
}
