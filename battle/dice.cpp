#include "battle/setup.hpp"
