from ilha.boxes.schema import Struct, Whole

TABLES = {"heap": Struct({"pebbles": Whole(2, 99)})}


def conflicts(tables):
    return ()
