// A plain right solution. The tests make wrong ones from it, one mistake each.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

int sea[130][130], side, top, bottom, west, east;

int fill(int r, int c) {
    if (sea[r][c] != 1) return 0;
    sea[r][c] = 2;
    top = min(top, r), bottom = max(bottom, r), west = min(west, c), east = max(east, c);
    return 1 + fill(r + 1, c) + fill(r - 1, c) + fill(r, c + 1) + fill(r, c - 1);
}

int main() {
    int ships;
    while (cin >> ships && ships != 0) {
        vector<int> fleet(ships), found;
        for (int &size : fleet) cin >> size;
        cin >> side;
        for (int i = 0; i <= side + 1; i++) sea[side + 1][i] = sea[i][side + 1] = 0;
        for (int r = 1; r <= side; r++)
            for (int c = 1; c <= side; c++) cin >> sea[r][c];
        bool ok = true;
        for (int r = 1; r <= side; r++) {
            for (int c = 1; c <= side; c++) {
                if (sea[r][c] && sea[r + 1][c + 1] && !sea[r][c + 1] && !sea[r + 1][c]) ok = false;
                if (sea[r][c] && sea[r + 1][c - 1] && !sea[r][c - 1] && !sea[r + 1][c]) ok = false;
                if (sea[r][c] != 1) continue;
                top = bottom = r, west = east = c;
                found.push_back(fill(r, c));
                if (top != bottom && west != east) ok = false;
            }
        }
        sort(fleet.begin(), fleet.end());
        sort(found.begin(), found.end());
        cout << (ok && found == fleet ? "SI" : "NO") << "\n";
    }
    return 0;
}
