/* The compiled player of Jungle Rumble. */

#include "../common.h"
#include "land.h"
#include "rules.h"
#include "evaluator.h"
#include "../exports.h"
