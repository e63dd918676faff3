#pragma once

#include "lexigrid/best.hpp"
#include "lexigrid/blocked.hpp"
#include "lexigrid/boggle.hpp"
#include "lexigrid/dictionary.hpp"
#include "lexigrid/error.hpp"
#include "lexigrid/grid.hpp"
#include "lexigrid/report.hpp"
#include "lexigrid/roll.hpp"
#include "lexigrid/rules.hpp"
#include "lexigrid/runner.hpp"
#include "lexigrid/text.hpp"
#include "lexigrid/wordsearch.hpp"
