def hanoi(disks, source, target, spares):
    if len(disks) == 1:
        move(disks[0], source, target)
        return
    small, large = split(disks, spares)
    park, rest = spares[0], spares[1:]
    hanoi(small, source, park, target + rest)
    if rest:
        hanoi(large, source, target, rest)
    else:
        move(large[0], source, target)
    hanoi(small, park, target, source + rest)
    return
