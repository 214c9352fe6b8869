def overlap(one, other):
    across = one.left < other.right and other.left < one.right
    return across and one.top < other.bottom and other.top < one.bottom


def within(box, outer):
    return outer.contains(box.left, box.top) and outer.contains(box.right - 1, box.bottom - 1)
