// Hundir la flota: prints SI if a board holds exactly its fleet, every ship straight and no two
// touching, and otherwise NO. For Java 7 or later. Exits 2 on input out of format.
import java.io.IOException;
import java.util.Arrays;

public class Main {
    // Cell (row, column), from 1, is sea[row * WIDTH + column], so water frames the board.
    static final int MAX_SIDE = 128, WIDTH = MAX_SIDE + 2;
    static final int MAX_SHIPS = 1000000, MAX_DIGITS = 20, END = -1;
    static final int WATER = 0, SHIP = 1, SEEN = 2;
    static final int[] STEPS = {1, -1, WIDTH, -WIDTH};
    static final byte[] sea = new byte[WIDTH * WIDTH];
    static final int[] found = new int[WIDTH * WIDTH];

    // Scanner is many times slower than reading blocks of bytes.
    static final byte[] block = new byte[1 << 16];
    static int next, limit;
    static final StringBuilder answers = new StringBuilder();

    /** Prints the answers so far, and ends the program. */
    static void finish(int exitCode) {
        System.out.print(answers);
        System.exit(System.out.checkError() ? 2 : exitCode);
    }

    static void require(boolean isInFormat) {
        if (!isInFormat) finish(2);
    }

    static int readByte() throws IOException {
        if (next >= limit) {
            next = 0;
            limit = System.in.read(block);
            if (limit <= 0) return END;
        }
        return block[next++] & 0xff;
    }

    static boolean isSpace(int character) {
        return character == ' ' || (character >= '\t' && character <= '\r');
    }

    /** The next number, or END. A very large number stops growing, so that it cannot overflow. */
    static int readNumber(int maxDigits) throws IOException {
        int digit = readByte(), value = 0, digits = 0;
        while (isSpace(digit)) digit = readByte();
        if (digit == END) return END;
        for (; digit >= '0' && digit <= '9'; digit = readByte(), digits++) {
            if (value <= MAX_SHIPS) value = value * 10 + (digit - '0');
        }
        require(digits <= maxDigits && (digit == END || isSpace(digit)));
        return value;
    }

    /**
     * Marks the component at seed as seen, with a list in place of recursion, which would overflow
     * the stack. Returns its size, or 0 if one of its cells has a ship cell on a diagonal: that is
     * what a bend and a corner contact have in common.
     */
    static int fill(int seed) {
        int size = 0;
        found[size++] = seed;
        sea[seed] = SEEN;
        for (int done = 0; done < size; done++) {
            int at = found[done];
            if (sea[at + WIDTH - 1] != WATER || sea[at + WIDTH + 1] != WATER) return 0;
            for (int step : STEPS) {
                if (sea[at + step] == SHIP) {
                    sea[at + step] = SEEN;
                    found[size++] = at + step;
                }
            }
        }
        return size;
    }

    static boolean isValid(int[] fleet, int side) {
        int[] lengths = new int[fleet.length];
        int ships = 0;
        for (int row = 1; row <= side; row++) {
            for (int at = row * WIDTH + 1; at <= row * WIDTH + side; at++) {
                if (sea[at] != SHIP) continue;
                if (ships == fleet.length) return false;
                lengths[ships++] = fill(at);
            }
        }
        // A ship that is wrong or missing has left a 0, which is in no fleet.
        Arrays.sort(lengths);
        Arrays.sort(fleet);
        return Arrays.equals(lengths, fleet);
    }

    static void readRow(int row, int side) throws IOException {
        for (int column = 1; column <= side; column++) {
            int cell = readNumber(1);
            require(cell == WATER || cell == SHIP);
            sea[row * WIDTH + column] = (byte) cell;
        }
    }

    public static void main(String[] arguments) throws IOException {
        for (int ships = readNumber(MAX_DIGITS); ships > 0; ships = readNumber(MAX_DIGITS)) {
            require(ships <= MAX_SHIPS);
            int[] fleet = new int[ships];
            for (int ship = 0; ship < ships; ship++) {
                fleet[ship] = readNumber(MAX_DIGITS);
                require(fleet[ship] > 0);
            }
            int side = readNumber(MAX_DIGITS);
            require(side != END && side <= MAX_SIDE);
            Arrays.fill(sea, 0, (side + 2) * WIDTH, (byte) WATER);
            for (int row = 1; row <= side; row++) readRow(row, side);
            answers.append(isValid(fleet, side) ? "SI\n" : "NO\n");
        }
        finish(0);
    }
}
