from ilha.boxes.schema import Flag, Record, Whole

TABLES = {
    "heap": Record({"pebbles": Whole(2, 99), "last_bonus": Whole(0, 9)}, optional=("last_bonus",)),
    "rulings": Record({"double": Flag()}, optional=("double",)),
}


def conflicts(tables):
    return ()
