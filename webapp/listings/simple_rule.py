def hanoi(n, source, target, spare):
    if n % 2 == 1:
        circle = [source, target, spare]
    else:
        circle = [source, spare, target]
    for number in range(1, 2**n):
        if number % 2 == 1:
            move_smallest_along(circle)
        else:
            make_the_only_other_move()
