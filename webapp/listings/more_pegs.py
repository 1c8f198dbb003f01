def hanoi(disks, source, target, spares):
    if len(disks) == 1:
        move(disks[0], source, target)
        return
    top, base = split(disks, spares)
    park, rest = spares[0], spares[1:]
    hanoi(top, source, park, target + rest)
    if rest:
        hanoi(base, source, target, rest)
    else:
        move(base[0], source, target)
    hanoi(top, park, target, source + rest)
    return
