# `make` builds the port. docs/building.md lists the other targets.

CXXFLAGS ?= -O2
BUILD := .build
COMPILE = $(CXX) -std=c++17 -Wall -Wextra -Wpedantic -I. $(CPPFLAGS) $(CXXFLAGS) -MMD -MP
GL_LIBS := -lGLEW -lglut -lGLU -lGL

# What each part needs, as header:package, and then the packages that bring no header.
port_HEADERS := GL/glew.h:libglew-dev GL/freeglut.h:freeglut3-dev
port_PACKAGES := g++
test_HEADERS := $(port_HEADERS) gtest/gtest.h:libgtest-dev X11/Xlib.h:libx11-dev
test_PACKAGES := $(port_PACKAGES) xvfb xauth xdotool libgl1-mesa-dri

objects = $(patsubst %.cpp,$(BUILD)/%.o,$(1))
PORT_OBJECTS := $(call objects,main.cpp shader.cpp)
TEST_OBJECTS := $(call objects,$(wildcard tests/*.cpp tests/*/*.cpp))

.PHONY: all run test setup clean
.DELETE_ON_ERROR:

all: teapot

teapot: $(PORT_OBJECTS)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ -o $@ $(GL_LIBS)

run: teapot
	./teapot

$(BUILD)/run-tests: $(TEST_OBJECTS) $(BUILD)/shader.o
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ -o $@ -lgtest -pthread -lX11 $(GL_LIBS)

test: teapot $(BUILD)/run-tests
	tests/run $(BUILD)/run-tests

$(BUILD)/%.o: %.cpp
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

$(PORT_OBJECTS): | $(BUILD)/port.found
$(TEST_OBJECTS): | $(BUILD)/test.found

# Names a missing package before the compiler can complain. It waits for `setup`, also under -j.
$(BUILD)/%.found: | $(filter setup,$(MAKECMDGOALS))
	@command -v $(firstword $(CXX)) >/dev/null || \
	    { echo "No $(CXX): install the package g++, or run 'make setup'." >&2; exit 1; }
	@for need in $($*_HEADERS); do \
	    $(CXX) -std=c++17 $(CPPFLAGS) $(CXXFLAGS) -M -include $${need%:*} -x c++ /dev/null \
	        >/dev/null 2>&1 || { missing=1; \
	    echo "No $${need%:*}: install the package $${need#*:}, or run" \
	        "'$(strip make setup $(MAKECMDGOALS))'." >&2; }; \
	done; test -z "$$missing"
	@mkdir -p $(@D) && touch $@

# `setup` installs what the other goals on its command line need.
PART := $(if $(filter test,$(MAKECMDGOALS)),test,port)
PACKAGES := $(foreach need,$($(PART)_HEADERS),$(lastword $(subst :, ,$(need)))) $($(PART)_PACKAGES)
APT = $(if $(filter 0,$(shell id -u)),,sudo) env DEBIAN_FRONTEND=noninteractive apt-get

setup:
	@command -v apt-get >/dev/null || \
	    { echo "No apt-get here. Install your system's versions of: $(PACKAGES)" >&2; exit 1; }
	@if [ "$$(dpkg-query -W -f '$${Status}\n' $(PACKAGES) 2>/dev/null | grep -c ' installed')" \
	    -lt $(words $(PACKAGES)) ]; then $(APT) update && $(APT) install -y $(PACKAGES); fi

clean:
	rm -rf $(BUILD) teapot

-include $(PORT_OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d)
