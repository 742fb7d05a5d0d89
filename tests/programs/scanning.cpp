// A right solution with no flood fill: it measures each ship from its first cell.
#include <cstdio>

int board[128][128], side;

int at(int r, int c) {
    if (r < 0 || c < 0 || r >= side || c >= side) return 0;
    return board[r][c];
}

int main() {
    int ships;
    while (scanf("%d", &ships) == 1 && ships > 0) {
        int wanted[129] = {0};
        bool ok = true;
        for (int i = 0; i < ships; i++) {
            int size;
            scanf("%d", &size);
            if (size > 128) ok = false;
            else wanted[size]++;
        }
        scanf("%d", &side);
        for (int r = 0; r < side; r++)
            for (int c = 0; c < side; c++) scanf("%d", &board[r][c]);
        int found = 0;
        for (int r = 0; r < side; r++) {
            for (int c = 0; c < side; c++) {
                if (at(r, c) == 0) continue;
                if (at(r + 1, c - 1) || at(r + 1, c + 1)) ok = false;
                if (at(r - 1, c) || at(r, c - 1)) continue;
                int across = 0, down = 0;
                while (at(r, c + across)) across++;
                while (at(r + down, c)) down++;
                int length = across > down ? across : down;
                if (wanted[length] == 0) ok = false;
                wanted[length]--;
                found++;
            }
        }
        printf(ok && found == ships ? "SI\n" : "NO\n");
    }
    return 0;
}
