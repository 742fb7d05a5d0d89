// A plain right solution. The tests make wrong ones from it, one mistake each.
package es.clase.flota;

import java.util.*;

public class Barcos {
    static int[][] sea;

    static int fill(int row, int column) {
        int size = 0;
        Deque<int[]> pending = new ArrayDeque<>();
        pending.push(new int[] {row, column});
        while (!pending.isEmpty()) {
            int r = pending.peek()[0], c = pending.pop()[1];
            if (sea[r][c] != 1) continue;
            sea[r][c] = 2;
            size++;
            for (int[] near : new int[][] {{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}}) pending.push(near);
        }
        return size;
    }

    public static void main(String[] arguments) {
        Scanner in = new Scanner(System.in);
        for (int ships = in.nextInt(); ships != 0; ships = in.nextInt()) {
            List<Integer> fleet = new ArrayList<>();
            for (int i = 0; i < ships; i++) fleet.add(in.nextInt());
            int side = in.nextInt();
            sea = new int[side + 2][side + 2];
            for (int r = 1; r <= side; r++)
                for (int c = 1; c <= side; c++) sea[r][c] = in.nextInt();
            boolean ok = true;
            for (int r = 1; r <= side; r++) {
                for (int c = 1; c <= side; c++) {
                    if (sea[r][c] == 1 && !fleet.remove(Integer.valueOf(fill(r, c)))) ok = false;
                    if (sea[r][c] != 0 && sea[r + 1][c - 1] + sea[r + 1][c + 1] != 0) ok = false;
                }
            }
            System.out.println(ok && fleet.isEmpty() ? "SI" : "NO");
        }
    }
}
