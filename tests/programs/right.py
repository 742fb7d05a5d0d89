# A plain right solution. The tests make wrong ones from it, one mistake each.


def take(cells, first):
    ship = [first]
    for r, c in ship:
        for near in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if near in cells:
                cells.remove(near)
                ship.append(near)
    return len(ship)


while int(input()) != 0:
    fleet = [int(size) for size in input().split()]
    side = int(input())
    rows = [input().split() for _ in range(side)]
    cells = {(r, c) for r in range(side) for c in range(side) if rows[r][c] == "1"}
    apart = not any((r + 1, c + d) in cells for r, c in cells for d in (-1, 1))
    found = []
    while cells:
        found.append(take(cells, cells.pop()))
    print("SI" if apart and sorted(found) == sorted(fleet) else "NO")
