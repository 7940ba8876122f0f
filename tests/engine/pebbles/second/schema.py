from ilha.boxes.schema import Flag, Struct, Whole

TABLES = {
    "heap": Struct({"pebbles": Whole(2, 99), "last_bonus": Whole(0, 9)}, optional=("last_bonus",)),
    "rulings": Struct({"double": Flag()}, optional=("double",)),
}


def conflicts(tables):
    return ()
