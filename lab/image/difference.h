#pragma once

#include "image.h"

// Differences are of 255, in the colour channel that differs most.
struct Difference {
    double mean = 0; // over the pixels that are not background in one image or the other
    int max = 0;
};

int colorDistance(Pixel a, Pixel b);

// From black through purple and orange to pale yellow, as `share` goes from 0 to 1.
Pixel heatColor(float share);

// Replaces `image` with the heat map of how far it is from `other`.
Difference turnIntoHeatMap(Image &image, const Image &other, int heatMax,
                           Pixel background = Pixel(0));
