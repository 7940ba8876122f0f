"""Walks for as long as it is told, and prints each kind of failure once. From the tests folder:

python -m web.walk --seconds 180
"""

import argparse
import time
import traceback
from collections import Counter

from web.walk.starts import addresses
from web.walk.walker import Walk

STEPS = 200


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time; 0 takes one walk")
    parser.add_argument("--seed", type=int, default=0, help="of the first walk")
    asked = parser.parse_args()
    places, used, failures, seed = [*addresses().values()], Counter(), Counter(), asked.seed
    while seed == asked.seed or time.process_time() < asked.seconds:
        walk = Walk(seed, is_patient=seed % 5 == 4)
        try:
            walk.run(places[seed % len(places)], STEPS)
        except Exception as error:
            failures[kind := str(error)[:30]] += 1
            if failures[kind] == 1:
                traceback.print_exception(error, limit=-2)
        used += walk.used
        seed += 1
    print(f"{seed - asked.seed} walks, {used.total()} steps of {len(used)} kinds, {failures.total()} failed")
    return bool(failures)


raise SystemExit(main())
