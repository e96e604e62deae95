#pragma once

#include <OpenGL/glu.h> // Apple's name for it

#ifndef GLAPIENTRY
#define GLAPIENTRY // the calling convention of callbacks, which is the plain one here
#endif
