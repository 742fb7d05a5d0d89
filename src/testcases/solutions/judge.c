/* Hundir la flota: prints SI if a board holds exactly its fleet, every ship straight and no two
   touching, and otherwise NO. Valid as old or new C and as C++. Exits 2 on input out of format. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#if defined __cplusplus || __STDC_VERSION__ >= 199901L
#define INLINE inline
#else
#define INLINE
#endif

enum { MAX_SHIPS = 10, MAX_SIDE = 128, END = -1 };
enum { WATER, SHIP, SEEN };

/* Cell (row, column), from 1, is sea[row * WIDTH + column], so water frames the board. Between
   cases it is all water: the ship cells are listed, and only they are ever looked at or cleared. */
enum { WIDTH = MAX_SIDE + 2 };
static unsigned char sea[WIDTH * WIDTH];
static int ship_cells[MAX_SIDE * MAX_SIDE + 1];

static unsigned char block[1 << 16];
static const unsigned char *next = block, *limit = block;

static void refuse(void) {
    exit(2);
}

static int is_space(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* A file is read by blocks. Anything else is read by lines, so as not to wait past the closing 0. */
static int refill(void) {
    static int is_file = -1;
    size_t count = 0;
    if (is_file < 0) is_file = ftell(stdin) >= 0;
    if (is_file) {
        count = fread(block, 1, sizeof block, stdin);
    } else if (!feof(stdin) && fgets((char *)block, (int)sizeof block, stdin)) {
        count = strlen((char *)block);
        /* A line that seems to end early has a NUL in it. */
        if (!count || (block[count - 1] != '\n' && count + 1 < sizeof block && !feof(stdin))) refuse();
    }
    if (ferror(stdin)) refuse();
    next = block;
    limit = block + count;
    return count > 0;
}

static INLINE int take_byte(void) {
    return next < limit || refill() ? *next++ : (int)END;
}

static INLINE int take_nonspace(void) {
    int byte = take_byte();
    while (is_space(byte)) byte = take_byte();
    return byte;
}

/* The next number, or END. Every number that is too large for a board is still too large. */
static int take_number(void) {
    int byte = take_nonspace(), value = 0;
    if (byte == END) return END;
    for (; byte != END && !is_space(byte); byte = take_byte()) {
        if (byte < '0' || byte > '9') refuse();
        if (value <= MAX_SIDE) value = value * 10 + (byte - '0');
    }
    return value;
}

static int take_cell(void) {
    int digit = take_nonspace(), after = take_byte();
    if ((digit | 1) != '1' || (after != END && !is_space(after))) refuse();
    return digit - '0';
}

static INLINE uint64_t load(const void *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* Reads the row that starts at `at`, adds its ship cells to the `count` listed, and returns how
   many there are now. Four cells with a blank after each are compared as one word. */
static int take_row(int at, int side, int count) {
    const uint64_t water = load("0 0 0 0 "), ships = load("1 1 1 1 ") ^ water;
    const int end = at + side;
    int cell;
    while (at < end) {
        const unsigned char *text = next;
        int fours = (limit - text < 2 * (end - at) ? (int)(limit - text) : 2 * (end - at)) / 8;
        for (; fours > 0; fours--, text += 8, at += 4) {
            /* On a small board this test would be guessed wrong too often to pay. */
            if (side > 16 && load(text) == water) continue;
            if ((load(text) ^ water) & ~ships) break;
            for (cell = 0; cell < 4; cell++) {
                ship_cells[count] = at + cell;
                count += text[2 * cell] - '0';
            }
        }
        next = text;
        if (at < end) {
            ship_cells[count] = at++;
            count += take_cell();
        }
    }
    return count;
}

/* Marks the component at `seed` as seen. Returns its size, or 0 if any of its cells has a ship
   cell on a diagonal: that is what a bend and a corner contact have in common. */
static int fill(int seed) {
    static const int steps[4] = {1, WIDTH, -1, -WIDTH};
    static int found[MAX_SIDE * MAX_SIDE];
    int size = 1, done, way;
    found[0] = seed;
    sea[seed] = SEEN;
    for (done = 0; done < size; done++) {
        int at = found[done];
        if (sea[at + WIDTH - 1] | sea[at + WIDTH + 1]) return 0;
        for (way = 0; way < 4; way++) {
            if (sea[at + steps[way]] != SHIP) continue;
            sea[at + steps[way]] = SEEN;
            found[size++] = at + steps[way];
        }
    }
    return size;
}

/* wanted[n] is how many ships of length n are still to be found. */
static int is_valid(int count, int ships, unsigned char *wanted) {
    int cell, length;
    for (cell = 0; cell < count; cell++) {
        if (sea[ship_cells[cell]] == SEEN) continue;
        length = fill(ship_cells[cell]);
        if (wanted[length] == 0) return 0;
        wanted[length]--;
        ships--;
    }
    return ships == 0;
}

int main(void) {
    int ships, ship, side, count, row, cell;
    for (ships = take_number(); ships > 0; ships = take_number()) {
        unsigned char wanted[MAX_SIDE + 1] = {0};
        if (ships > MAX_SHIPS) refuse();
        for (ship = 0; ship < ships; ship++) {
            int size = take_number();
            if (size < 1) refuse();
            if (size <= MAX_SIDE) wanted[size]++;
        }
        side = take_number();
        if (side == END || side > MAX_SIDE) refuse();
        for (count = 0, row = 1; row <= side; row++) count = take_row(row * WIDTH + 1, side, count);
        for (cell = 0; cell < count; cell++) sea[ship_cells[cell]] = SHIP;
        fputs(is_valid(count, ships, wanted) ? "SI\n" : "NO\n", stdout);
        for (cell = 0; cell < count; cell++) sea[ship_cells[cell]] = WATER;
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 2;
}
