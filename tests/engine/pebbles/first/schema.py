from ilha.boxes.schema import Record, Whole

TABLES = {"heap": Record({"pebbles": Whole(2, 99)})}


def conflicts(tables):
    return ()
