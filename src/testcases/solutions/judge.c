/* Hundir la flota: prints SI if a board holds exactly its fleet, every ship straight and no two
   touching, and otherwise NO. Valid as old or new C and as C++. Exits 2 on input out of format.

   The idea: go through the ship cells in reading order. Give each the number of its neighbour to
   the left or above, plus one. The last cell of a ship then holds the length of that ship.

       1 1 1 0        1 2 3 .
       0 0 0 0   ->   . . . .      The ships end in 3, 2 and 1.
       1 0 0 1        1 . . 1
       1 0 0 0        2 . . .

   A bend and a contact at a corner both put two ship cells on a diagonal, so one test finds both.
   That is all in `measure_ships` and `main`. The rest only reads the input, and is written for
   speed, because reading takes most of the time. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#ifdef _WIN32
#include <io.h>
/* Visual Studio takes the name `read` for an error. */
#define read _read
#else
#include <unistd.h>
#endif

#if !defined __cplusplus && __STDC_VERSION__ < 199901L
#define inline
#endif

enum { MAX_SHIPS = 10, MAX_SIDE = 128, MAX_DIGITS = 20, WIDTH = MAX_SIDE + 2 };
enum { BLOCK = 1 << 16, END = -1 };

/* Cell (row, column), from 1, is sea[row * WIDTH + column]. Between cases it is all water. */
static uint8_t sea[WIDTH * WIDTH];
/* For each length, how many ships of the fleet have not been found yet. */
static uint8_t wanted[256];
/* The place in `sea` of each ship cell, in reading order. */
static uint16_t ship_cells[MAX_SIDE * MAX_SIDE + 4];
/* The bytes from `next` up to `limit` have been read from the input, but not yet used. */
static uint8_t block[BLOCK + 8], *next = block, *limit = block;

static inline int is_space(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

/* Unlike `fread`, `read` gives what has come so far, so it does not wait past the closing 0.
   This is called rarely, and the loops are faster if the compiler does not copy it into them. */
#ifdef __GNUC__
__attribute__((noinline))
#endif
static int refill(void) {
    int count = (int)read(0, block, BLOCK);
    if (count < 0) exit(2);
    next = block;
    limit = block + count;
    return count > 0;
}

static inline int take_byte(void) {
    return next < limit || refill() ? *next++ : (int)END;
}

/* Returns 0 at the end of the input. */
static inline int skip_spaces(void) {
    while (next < limit || refill()) {
        if (!is_space(*next)) return 1;
        next++;
    }
    return 0;
}

/* The next number, or END. A number above MAX_SIDE becomes MAX_SIDE + 1. */
static inline int take_number(void) {
    int byte, value = 0, digits = 0;
    if (!skip_spaces()) return END;
    for (; (byte = take_byte()) >= '0' && byte <= '9'; digits++)
        if (value <= MAX_SIDE) value = value * 10 + byte - '0';
    if (digits > MAX_DIGITS || (byte != END && !is_space(byte))) exit(2);
    return value > MAX_SIDE ? MAX_SIDE + 1 : value;
}

/* Eight bytes as one number, which we call a word. The text "0 1 0 1 " is four cells, so each cell
   has 16 bits of a word. */
static inline uint64_t load(const void *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

#define ONE_IN_EACH_CELL ((uint64_t)0x10001 << 32 | 0x10001)

/* Four cells that are 0 or 1 can be in 16 ways. This product moves their four bits to the top of
   the word, and so gives each way a number from 0 to 15. */
static inline int pattern_number(uint64_t four_cells) {
    return (int)(four_cells * ((uint64_t)0x10002000 << 32 | 0x40008000) >> 60);
}

/* For the pattern 0 1 0 1, the places of the ships are 1 and 3, and their count is 2. */
static uint16_t ship_places[16][4], ship_counts[16];

static void make_table_of_patterns(void) {
    uint16_t cells[4], bits, at;
    for (bits = 0; bits < 16; bits++) {
        int pattern;
        for (at = 0; at < 4; at++) cells[at] = bits >> at & 1;
        pattern = pattern_number(load(cells));
        for (at = 0; at < 4; at++)
            if (cells[at]) ship_places[pattern][ship_counts[pattern]++] = at;
    }
}

/* Adds the ships among four cells to the list. The first cell is at `at` in the sea. */
static inline uint16_t *list_four(uint16_t *list, int at, uint64_t four_cells) {
    int pattern = pattern_number(four_cells);
    uint64_t places = load(ship_places[pattern]) + at * ONE_IN_EACH_CELL;
    memcpy(list, &places, sizeof places);
    return list + ship_counts[pattern];
}

/* A word whose first `count` bytes have all their bits set, and whose other bytes are 0. */
static inline uint64_t mask_of_first_bytes(int count) {
    static const uint8_t set_then_clear[16] = {255, 255, 255, 255, 255, 255, 255, 255};
    return load(set_then_clear + 8 - count);
}

/* Lists the ship cells of the row that starts at `at`, and returns the end of the list. With one
   blank between cells, four are read at a time: what differs from "0 0 0 0 " is a ship. If any
   other bit differs, the row is written in another way, and it is read cell by cell. */
static inline uint16_t *take_row(uint16_t *list, int at, int side) {
    uint64_t water = load("0 0 0 0 "), ship_bits = (load("1 1 1 1 ") ^ water) & ONE_IN_EACH_CELL;
    uint64_t word, all_differences = 0;
    uint16_t *end = list;
    int done;
    if (skip_spaces() && limit - next >= 2 * side && is_space(next[2 * side - 1])) {
        for (done = 0; done + 4 < side; done += 4) {
            word = load(next + 2 * done) ^ water;
            all_differences |= word;
            /* On a small board, to skip water is slower than to list it. */
            if (word | (side <= 16)) end = list_four(end, at + done, word & ship_bits);
        }
        /* The last word counts only up to the last digit of the row. */
        word = (load(next + 2 * done) ^ water) & mask_of_first_bytes(2 * (side - done) - 1);
        if (!((all_differences | word) & ~ship_bits)) {
            next += 2 * side;
            return list_four(end, at + done, word);
        }
    }
    for (done = 0; done < side; done++) {
        int digit = skip_spaces() ? *next++ : (int)END, after = take_byte();
        if ((digit != '0' && digit != '1') || (after != END && !is_space(after))) exit(2);
        *list = at + done;
        list += digit - '0';
    }
    return list;
}

/* Numbers the cells of each ship, and takes the ship from `wanted`. A ship that grows from 2 to 3
   is put back under 2 and taken from 3. Returns 0 if two cells lie on a diagonal. */
static int measure_ships(int count) {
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
    make_table_of_patterns();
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
        is_valid = end - ship_cells == cells && measure_ships(cells);
        for (ship = 0; ship < ships; ship++) is_valid &= wanted[fleet[ship]] == 0;
        fputs(is_valid ? "SI\n" : "NO\n", stdout);
    }
    return fflush(stdout) == 0 && !ferror(stdout) ? 0 : 2;
}
