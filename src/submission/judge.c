/* Hundir la flota: prints SI if a board holds exactly its fleet, every ship straight and no two
   touching, and otherwise NO. Valid as C99 and as C++11. Exits 2 on input outside the format. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_SHIPS = 10, LARGEST_SIDE = 128, END = -1 };
enum { WATER, SHIP, SEEN };

/* Cell (row, column), from 1, is sea[row * WIDTH + column]. Water frames the board, and each row
   has spare cells so that it can be handled four cells at a time. */
enum { WIDTH = LARGEST_SIDE + 8 };
static uint16_t sea[(LARGEST_SIDE + 2) * WIDTH];

static unsigned char block[1 << 16];
static const unsigned char *next = block, *limit = block;

static void refuse(void) {
    exit(2);
}

static int is_space(int byte) {
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static int refill(void) {
    static int ended;
    long count = ended ? 0 : (long)read(0, block, sizeof block);
    if (count < 0) refuse();
    ended = count == 0;
    next = block;
    limit = block + count;
    return !ended;
}

static inline int take_byte(void) {
    return next < limit || refill() ? *next++ : (int)END;
}

static inline int take_nonspace(void) {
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
        if (value <= LARGEST_SIDE) value = value * 10 + (byte - '0');
    }
    return value;
}

static uint16_t take_cell(void) {
    int digit = take_nonspace(), after = take_byte();
    if ((digit | 1) != '1' || (after != END && !is_space(after))) refuse();
    return (uint16_t)(digit - '0');
}

static inline uint64_t load(const void *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/* XOR with "0 0 0 0 " turns four cells, each with its blank, into four 16-bit numbers. If those
   are not all 0 or 1, as on a big-endian CPU with a ship among them, one cell is read by itself. */
static void take_row(uint16_t *cells, int side) {
    const uint64_t water = load("0 0 0 0 "), low_bits = UINT64_C(0x0001000100010001);
    const uint64_t ships = load("1 1 1 1 ") ^ water;
    int column = 0;
    while (column < side) {
        const unsigned char *text = next;
        for (; column + 4 <= side && limit - text >= 8; column += 4, text += 8) {
            uint64_t four = load(text) ^ water;
            if (four & ~(ships & low_bits)) break;
            memcpy(cells + column, &four, sizeof four);
        }
        next = text;
        if (column < side) cells[column++] = take_cell();
    }
    memset(cells + side, WATER, 4 * sizeof *cells);
}

/* Marks the component at `seed` as seen. Returns its size, or 0 if any of its cells has a ship
   cell on a diagonal: that is what a bend and a corner contact have in common. */
static int fill(int seed) {
    static const int steps[4] = {1, WIDTH, -1, -WIDTH};
    static int found[LARGEST_SIDE * LARGEST_SIDE];
    int size = 1;
    found[0] = seed;
    sea[seed] = SEEN;
    for (int done = 0; done < size; done++) {
        int at = found[done];
        if (sea[at + WIDTH - 1] | sea[at + WIDTH + 1]) return 0;
        for (int way = 0; way < 4; way++) {
            if (sea[at + steps[way]] != SHIP) continue;
            sea[at + steps[way]] = SEEN;
            found[size++] = at + steps[way];
        }
    }
    return size;
}

/* Fills from each cell with water to its left and above it, which a straight ship has once.
   wanted[n] is how many ships of length n are still to be found. */
static int is_valid(int side, int ships, unsigned char *wanted) {
    static int seeds[LARGEST_SIDE * LARGEST_SIDE + 1];
    int count = 0;
    for (int row = 1; row <= side; row++) {
        for (int four = row * WIDTH + 1; four <= row * WIDTH + side; four += 4) {
            /* On a small board this test would be guessed wrong too often to pay. */
            if (side > 16 && load(sea + four) == 0) continue;
            for (int at = four; at < four + 4; at++) {
                seeds[count] = at;
                count += sea[at] & ~sea[at - 1] & ~sea[at - WIDTH];
            }
        }
    }
    for (int seed = 0; seed < count; seed++) {
        int length = fill(seeds[seed]);
        if (wanted[length] == 0) return 0;
        wanted[length]--;
    }
    return count == ships;
}

int main(void) {
    for (int ships = take_number(); ships > 0; ships = take_number()) {
        unsigned char wanted[LARGEST_SIDE + 1] = {0};
        if (ships > MOST_SHIPS) refuse();
        for (int ship = 0; ship < ships; ship++) {
            int size = take_number();
            if (size < 1) refuse();
            if (size <= LARGEST_SIDE) wanted[size]++;
        }
        int side = take_number();
        if (side == END || side > LARGEST_SIDE) refuse();
        for (int row = 1; row <= side; row++) take_row(sea + row * WIDTH + 1, side);
        memset(sea + (side + 1) * WIDTH, WATER, (size_t)(side + 2) * sizeof *sea);
        fputs(is_valid(side, ships, wanted) ? "SI\n" : "NO\n", stdout);
    }
    return fflush(stdout) == 0 ? 0 : 2;
}
