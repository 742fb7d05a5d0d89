/* Hundir la flota: prints SI if a board holds exactly its fleet, every ship straight and no two
   touching, and otherwise NO. Valid as old or new C and as C++. Exits 2 on input out of format. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if !defined __cplusplus && __STDC_VERSION__ < 199901L
#define inline
#endif

enum { MAX_SHIPS = 10, MAX_SIDE = 128, WIDTH = MAX_SIDE + 2, BLOCK = 1 << 16, END = -1 };

/* Cell (row, column), from 1, is sea[row * WIDTH + column]. Between cases it is all water. */
static uint8_t sea[WIDTH * WIDTH], wanted[256];
static uint16_t ship_cells[MAX_SIDE * MAX_SIDE + 4];
static uint8_t block[BLOCK + 8], *next = block, *limit = block;

static inline int is_space(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* A file is read by blocks, and a pipe by lines, so as not to wait past the closing 0. */
static int refill(void) {
    static int is_file = -1;
    size_t count = 0;
    if (is_file < 0) is_file = ftell(stdin) >= 0;
    if (is_file) {
        count = fread(block, 1, BLOCK, stdin);
    } else if (!feof(stdin) && fgets((char *)block, BLOCK, stdin)) {
        count = strlen((char *)block);
        /* A line that seems to end early has a NUL in it. */
        if (!count || (block[count - 1] != '\n' && count + 1 < BLOCK && !feof(stdin))) exit(2);
    }
    if (ferror(stdin)) exit(2);
    next = block;
    limit = block + count;
    return count > 0;
}

static inline int take_byte(void) {
    return next < limit || refill() ? *next++ : (int)END;
}

static inline int skip_spaces(void) {
    while (next < limit || refill()) {
        if (!is_space(*next)) return 1;
        next++;
    }
    return 0;
}

/* The next number, or END. A number above MAX_SIDE becomes MAX_SIDE + 1. */
static inline int take_number(void) {
    int byte, value = 0;
    if (!skip_spaces()) return END;
    while ((byte = take_byte()) >= '0' && byte <= '9')
        if (value <= MAX_SIDE) value = value * 10 + byte - '0';
    if (byte != END && !is_space(byte)) exit(2);
    return value > MAX_SIDE ? MAX_SIDE + 1 : value;
}

static inline uint64_t load(const void *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* A word holds four cells of 16 bits, and one product gives each pattern a number. For the
   pattern 0 1 0 1, the table has the places 1 and 3, and the count 2. */
#define EACH ((uint64_t)0x10001 << 32 | 0x10001)
#define PATTERN(word) ((word) * ((uint64_t)0x10002000 << 32 | 0x40008000) >> 60)
static uint16_t places[16][4], counts[16];

static void make_table(void) {
    uint16_t cells[4], bits, at;
    for (bits = 0; bits < 16; bits++) {
        for (at = 0; at < 4; at++) cells[at] = bits >> at & 1;
        for (at = 0; at < 4; at++)
            if (cells[at]) places[PATTERN(load(cells))][counts[PATTERN(load(cells))]++] = at;
    }
}

static inline uint16_t *list_four(uint16_t *list, int at, uint64_t word) {
    uint64_t cells = load(places[PATTERN(word)]) + at * EACH;
    memcpy(list, &cells, sizeof cells);
    return list + counts[PATTERN(word)];
}

/* Lists the ship cells of the row that starts at `at`, and returns the end of the list. With one
   blank between cells, four are read at a time. Any other row is read cell by cell. */
static inline uint16_t *take_row(uint16_t *list, int at, int side) {
    static const uint8_t edge[16] = {255, 255, 255, 255, 255, 255, 255, 255};
    uint64_t water = load("0 0 0 0 "), ships = (load("1 1 1 1 ") ^ water) & EACH, word, seen = 0;
    uint16_t *end = list;
    int done;
    if (skip_spaces() && limit - next >= 2 * side && is_space(next[2 * side - 1])) {
        for (done = 0; done + 4 < side; done += 4) {
            word = load(next + 2 * done) ^ water;
            seen |= word;
            /* On a small board, to skip water is slower than to list it. */
            if (word | (side <= 16)) end = list_four(end, at + done, word & ships);
        }
        /* The mask keeps the bytes up to the last cell of the row. */
        word = (load(next + 2 * done) ^ water) & load(edge + 9 - 2 * (side - done));
        if (!((seen | word) & ~ships)) {
            next += 2 * side;
            return list_four(end, at + done, word);
        }
    }
    for (done = 0; done < side; done++) {
        int digit = skip_spaces() ? *next++ : (int)END, after = take_byte();
        if ((digit | 1) != '1' || (after != END && !is_space(after))) exit(2);
        *list = at + done;
        list += digit - '0';
    }
    return list;
}

/* Fills each ship with 1, 2, 3 and so on, and takes it from wanted[its length]. Returns 0 if two
   cells lie on a diagonal, as they do in a bend and in a corner contact. */
static int fill(int count) {
    int cell, diagonals = 0;
    for (cell = 0; cell < count; cell++) {
        uint8_t *here = sea + ship_cells[cell], length = here[-1] | here[-WIDTH];
        diagonals |= here[-WIDTH - 1] | here[-WIDTH + 1];
        *here = length + 1;
        wanted[length]++;
        wanted[*here]--;
    }
    for (cell = 0; cell < count; cell++) sea[ship_cells[cell]] = 0;
    return !diagonals;
}

int main(void) {
    int fleet[MAX_SHIPS], ships, ship, side, at, cells, is_valid;
    make_table();
    while ((ships = take_number()) > 0) {
        uint16_t *end = ship_cells;
        if (ships > MAX_SHIPS) exit(2);
        for (cells = 0, ship = 0; ship < ships; ship++) {
            if ((fleet[ship] = take_number()) < 1) exit(2);
            cells += fleet[ship];
            wanted[fleet[ship]] = 0;
        }
        for (ship = 0; ship < ships; ship++) wanted[fleet[ship]]++;
        if ((side = take_number()) == END || side > MAX_SIDE) exit(2);
        /* The compiler unrolls the loops for the usual side. */
        for (at = WIDTH + 1; at <= side * WIDTH + 1; at += WIDTH)
            end = side == 10 ? take_row(end, at, 10) : take_row(end, at, side);
        /* With the right number of cells and no ship missing, no ship is extra. */
        is_valid = end - ship_cells == cells && fill(cells);
        for (ship = 0; ship < ships; ship++) is_valid &= wanted[fleet[ship]] == 0;
        fputs(is_valid ? "SI\n" : "NO\n", stdout);
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 2;
}
