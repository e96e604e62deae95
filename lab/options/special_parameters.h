#pragma once

#include "parameter.h"

// Those of the table's parameters that read their values in a way of their own.

Parameter lessonParameter();
Parameter shaderParameter();
Parameter modelParameter();
Parameter termsParameter();
Parameter uniformParameter();
Parameter bindParameter();
Parameter materialParameter();
Parameter specularParameter();
Parameter addLightParameter();
Parameter paneParameter();
Parameter sweepParameter();

// It has no value until it is given one.
Parameter optionalColor(const std::string &flag, glm::vec3 Settings::*field,
                        const std::string &help);
