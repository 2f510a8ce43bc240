#pragma once

#include "player/vd-sketch-view.h"
