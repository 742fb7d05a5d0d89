// Hundir la flota: prints SI if a board holds exactly its fleet, every ship straight and no two
// touching, and otherwise NO. For Java 7 or later.
import java.io.IOException;
import java.util.Arrays;

public class Main {
    // Cell (row, column), from 1, is sea[row * WIDTH + column], so water frames the board.
    static final int WIDTH = 128 + 2;
    static final int WATER = 0, SHIP = 1, SEEN = 2;
    static final int[] STEPS = {1, -1, WIDTH, -WIDTH};
    static final byte[] sea = new byte[WIDTH * WIDTH];
    static final int[] found = new int[WIDTH * WIDTH];

    // Scanner is many times slower than reading blocks of bytes.
    static final byte[] block = new byte[1 << 16];
    static int next, limit;

    /** The next byte, or -1 at the end of the input. */
    static int readByte() throws IOException {
        if (next >= limit) {
            next = 0;
            limit = System.in.read(block);
            if (limit <= 0) return -1;
        }
        return block[next++];
    }

    /** The next number, or 0 at the end of the input. */
    static long readNumber() throws IOException {
        int digit = readByte();
        while (digit != -1 && digit < '0') digit = readByte();
        long value = 0;
        for (; digit >= '0'; digit = readByte()) value = value * 10 + (digit - '0');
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

    static boolean isValid(long[] fleet, int side) {
        long[] lengths = new long[fleet.length];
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
        for (int column = 1; column <= side; column++) sea[row * WIDTH + column] = (byte) readNumber();
    }

    public static void main(String[] arguments) throws IOException {
        StringBuilder answers = new StringBuilder();
        for (long ships = readNumber(); ships != 0; ships = readNumber()) {
            long[] fleet = new long[(int) ships];
            for (int ship = 0; ship < ships; ship++) fleet[ship] = readNumber();
            int side = (int) readNumber();
            Arrays.fill(sea, 0, (side + 2) * WIDTH, (byte) WATER);
            for (int row = 1; row <= side; row++) readRow(row, side);
            answers.append(isValid(fleet, side) ? "SI\n" : "NO\n");
        }
        System.out.print(answers);
        System.out.flush();
    }
}
