/* The compiled player of Formosa Tea. */

#include "../common.h"
#include "state.h"
#include "rules.h"
#include "move_filters.h"
#include "market.h"
#include "workshop.h"
#include "evaluator.h"
#include "../exports.h"
