# `make` builds the port. docs/building.md lists the other targets.

VERSION := 1.0.0
CXXFLAGS ?= -O2
PREFIX ?= /usr/local
BUILD := .build
LANGUAGE := -std=c++17 -Wall -Wextra -Wpedantic -I.
COMPILE = $(CXX) $(LANGUAGE) -isystem $(IMGUI) $(SYSTEM_FLAGS) $(CPPFLAGS) $(CXXFLAGS) -MMD -MP
SYSTEM := $(shell uname -s)

# LAB_SYSTEM names the subfolders of lab/base/ and lab/gl/ that are built.
ifeq ($(SYSTEM),Darwin)
BREW := $(or $(shell brew --prefix 2>/dev/null),/usr/local)
SYSTEM_FLAGS := -isystem lab/gl/macos -isystem $(BREW)/include -DGL_SILENCE_DEPRECATION
GL_LIBS := -L$(BREW)/lib -lGLEW -framework GLUT -framework OpenGL
port_HEADERS := GL/glew.h:glew
LAB_SYSTEM := posix macos
else ifneq ($(findstring _NT,$(SYSTEM)),)
GL_LIBS := -lglew32 -lfreeglut -lglu32 -lopengl32
port_HEADERS := GL/glew.h:$(MINGW_PACKAGE_PREFIX)-glew GL/glut.h:$(MINGW_PACKAGE_PREFIX)-freeglut
LAB_SYSTEM := windows
else
GL_LIBS := -lGLEW -lglut -lGLU -lGL
port_HEADERS := GL/glew.h:libglew-dev GL/glut.h:freeglut3-dev GL/glu.h:libglu1-mesa-dev \
    GL/gl.h:libgl-dev
LAB_SYSTEM := posix linux
EGL_LIBS := -lEGL
EGL_HEADERS := EGL/egl.h:libegl-dev
endif
LAB_LIBS := -pthread -ldraco -limgui -lstb -ldeflate $(EGL_LIBS) $(GL_LIBS)
IMGUI ?= /usr/include/imgui
FONT ?= /usr/share/fonts/truetype/dejavu/DejaVuSans.ttf

# What each part needs: HEADERS as header:package, and then the PACKAGES that bring no header.
port_PACKAGES := g++
font_HEADERS := $(FONT):fonts-dejavu-core
windows_HEADERS := glm/vec2.hpp:libglm-dev CLI/Version.hpp:libcli11-dev \
    nlohmann/json.hpp:nlohmann-json3-dev stb/stb_image.h:libstb-dev $(font_HEADERS)
lab_HEADERS := $(port_HEADERS) $(windows_HEADERS) draco/compression/decode.h:libdraco-dev \
    imgui.h:libimgui-dev libdeflate.h:libdeflate-dev $(EGL_HEADERS)
lab_PACKAGES := $(port_PACKAGES) libegl-mesa0 libgl1-mesa-dri
test_HEADERS := $(lab_HEADERS) gtest/gtest.h:libgtest-dev X11/Xlib.h:libx11-dev
test_PACKAGES := $(lab_PACKAGES) xvfb xauth xdotool locales ffmpeg
bench_PACKAGES := f3d
figures_PACKAGES := imagemagick
windows_PACKAGES := g++-mingw-w64-x86-64-posix cmake dpkg-dev zip
test-windows_PACKAGES := $(windows_PACKAGES) wine wine64 unzip

objects = $(patsubst %.cpp,$(BUILD)/%.o,$(1))
lab_sources = $(wildcard lab/*.cpp lab/*/*.cpp $(1:%=lab/*/%/*.cpp)) $(BUILD)/font.cpp
LESSONS := $(wildcard lab/lessons/*.vert lab/lessons/*.frag)
PORTING := $(wildcard lab/porting/*)
PORT_OBJECTS := $(call objects,main.cpp shader.cpp)
LAB_OBJECTS := $(call objects,$(call lab_sources,$(LAB_SYSTEM)))
TEST_OBJECTS := $(call objects,tests/main.cpp $(wildcard $(addprefix tests/,support/*.cpp \
    port/*.cpp lab/*.cpp check/*.cpp)))
WINE_TEST_OBJECTS := $(call objects,tests/main.cpp $(wildcard tests/windows/*.cpp) \
    tests/lab/lab.cpp lab/base/text.cpp $(addprefix tests/support/,app.cpp files.cpp picture.cpp process.cpp))
BENCH_OBJECTS := $(call objects,$(wildcard tests/bench/*.cpp))

.PHONY: all run lab run-lab test windows test-windows bench bench-tools figures setup install \
    install-lab uninstall dist clean bench-porting
.DELETE_ON_ERROR:

all: teapot

teapot: $(PORT_OBJECTS)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ -o $@ $(GL_LIBS)

run: teapot
	./teapot

lab: teapot-lab

teapot-lab: $(LAB_OBJECTS)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ -o $@ $(LAB_LIBS)

run-lab: teapot-lab
	./teapot-lab

# The lab without its entry point, for the programs that test and time it.
LAB_PARTS := $(filter-out %/main.o %/command_line.o,$(LAB_OBJECTS))

$(BUILD)/run-tests: $(TEST_OBJECTS) $(LAB_PARTS)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ -o $@ -lgtest -lX11 $(LAB_LIBS)

test: teapot teapot-lab $(BUILD)/run-tests
	tests/run $(BUILD)/run-tests

include .make/windows.mk

$(BUILD)/bench: $(call objects,$(addprefix tests/bench/,bench.cpp measuring.cpp window.cpp render.cpp \
    check.cpp) tests/check/shaders.cpp tests/lab/lab.cpp tests/lab/styled_pair.cpp \
    $(addprefix tests/support/,app.cpp files.cpp picture.cpp process.cpp)) $(LAB_PARTS)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ -o $@ -lgtest -lX11 $(LAB_LIBS)

$(BUILD)/baseline: $(BUILD)/tests/bench/baseline.o $(call objects,lab/gl/program.cpp lab/base/text.cpp)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ -o $@ $(GL_LIBS)

$(BUILD)/bench-porting: $(BUILD)/tests/bench/porting.o
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ -o $@ $(GL_LIBS)

$(BUILD)/frame_log.so: tests/bench/frame_log.cpp | $(BUILD)/test.found
	$(COMPILE) -shared -fPIC $< -o $@ -ldl

bench-tools: $(BUILD)/bench $(BUILD)/baseline $(BUILD)/frame_log.so $(BUILD)/bench-porting

bench: teapot teapot-lab bench-tools
	@xvfb-run -a -s "-screen 0 1920x1080x24 -noreset" $(BUILD)/bench $(ONLY)

bench-porting: $(BUILD)/bench-porting
	@MESA_SHADER_CACHE_DISABLE=true xvfb-run -a -s "-screen 0 1920x1080x24" $<

figures: teapot teapot-lab
	xvfb-run -a -s "-screen 0 1920x1080x24 -noreset" docs/figures/make
	xvfb-run -a -s "-screen 0 1920x1080x24 -noreset" docs/figures/make-porting

$(BUILD)/%.o: %.cpp
	@mkdir -p $(@D)
	$(COMPILE) -c $< -o $@

# Most of a small file's time goes on the same headers, so those are compiled once.
$(LAB_OBJECTS): $(BUILD)/%.o: %.cpp $(BUILD)/common.h.gch
	@mkdir -p $(@D)
	$(COMPILE) $(VERSION_FLAG) -include $(BUILD)/common.h -c $< -o $@

$(BUILD)/common.h.gch: .make/common.h | $(BUILD)/lab.found
	cp $< $(BUILD)
	$(COMPILE) -x c++-header $(BUILD)/common.h -o $@

$(BUILD)/font.cpp: | $(BUILD)/font.found
	{ echo '#include "lab/render/font.h"'; echo 'const unsigned char fontFile[] = {'; \
	    od -An -v -tu1 "$(FONT)" | sed 's/[0-9][0-9]*/&,/g'; \
	    echo '}; const size_t fontFileSize = sizeof fontFile;'; } >$@

$(PORT_OBJECTS): | $(BUILD)/port.found
%/lab/cli/command_line.o: VERSION_FLAG := -DTEAPOT_VERSION='"$(VERSION)"'
$(TEST_OBJECTS) $(WINE_TEST_OBJECTS) $(BENCH_OBJECTS): | $(BUILD)/test.found

# Names a missing package before the compiler can complain. It waits for `setup`, also under -j.
$(BUILD)/%.found: | $(filter setup,$(MAKECMDGOALS))
	@command -v $(firstword $(CXX)) >/dev/null || \
	    { echo "No $(CXX): install the package g++, or run 'make setup'." >&2; exit 1; }
	@for need in $($*_HEADERS); do \
	    printf '#if !__has_include(<%s>)\n#error\n#endif\n' $${need%:*} | \
	        $(CXX) -isystem $(IMGUI) $(SYSTEM_FLAGS) $(CPPFLAGS) $(CXXFLAGS) -E -x c++ - >/dev/null 2>&1 || { missing=1; \
	    echo "No $${need%:*}: install the package $${need#*:}, or run" \
	        "'$(strip make setup $(MAKECMDGOALS))'." >&2; }; \
	done; test -z "$$missing"
	@mkdir -p $(@D) && touch $@

# `setup` installs what the other goals on its command line need.
PARTS := port $(MAKECMDGOALS) $(if $(filter %lab,$(MAKECMDGOALS)),lab) \
    $(if $(filter test% bench% figures,$(MAKECMDGOALS)),test)
PACKAGES := $(sort $(foreach part,$(PARTS),$($(part)_PACKAGES) \
    $(foreach need,$($(part)_HEADERS),$(lastword $(subst :, ,$(need))))))
APT = $(if $(filter 0,$(shell id -u)),,sudo) env DEBIAN_FRONTEND=noninteractive apt-get

setup:
	@command -v apt-get >/dev/null || \
	    { echo "No apt-get here. Install your system's versions of: $(PACKAGES)" >&2; exit 1; }
	@if [ "$$(dpkg-query -W -f '$${Status}\n' $(PACKAGES) 2>/dev/null | grep -c ' installed')" \
	    -lt $(words $(PACKAGES)) ]; then $(APT) update && $(APT) install -y $(PACKAGES); fi

# Each program finds its shaders beside its own file, so bin/ gets only a link to it.
# The files keep their times, by which the lab knows a lesson that has been edited.
HOME_FOLDER = $(DESTDIR)$(PREFIX)/lib/teapot
define install_program
	install -d "$(HOME_FOLDER)" "$(DESTDIR)$(PREFIX)/bin"
	install -pm 755 $(1) "$(HOME_FOLDER)"
	install -pm 644 shader.vert shader.frag "$(HOME_FOLDER)"
	ln -sf ../lib/teapot/$(1) "$(DESTDIR)$(PREFIX)/bin/$(1)"
endef

install: teapot
	$(call install_program,teapot)

install-lab: teapot-lab | $(filter install,$(MAKECMDGOALS))
	$(call install_program,teapot-lab)
	install -d "$(HOME_FOLDER)/lab/lessons"
	install -pm 644 $(LESSONS) "$(HOME_FOLDER)/lab/lessons"
	install -d "$(HOME_FOLDER)/lab/porting"
	install -pm 644 $(PORTING) "$(HOME_FOLDER)/lab/porting"

# Only what was installed goes, so a file that someone added there stays.
uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/teapot" "$(DESTDIR)$(PREFIX)/bin/teapot-lab"
	for file in teapot teapot-lab shader.vert shader.frag lab/lessons/* lab/porting/*; do rm -f "$(HOME_FOLDER)/$$file"; done
	for folder in lab/lessons lab/porting lab ""; do rmdir "$(HOME_FOLDER)/$$folder" 2>/dev/null || true; done

dist:
	tar -czf teapot-$(VERSION).tar.gz --transform 's,^,teapot-$(VERSION)/,' --owner=0 --group=0 \
	    Makefile README.md main.cpp shader.h shader.cpp shader.vert shader.frag .make docs lab tests

clean:
	rm -rf $(BUILD) teapot teapot.exe teapot-lab teapot-windows.zip

-include $(PORT_OBJECTS:.o=.d) $(LAB_OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d) $(BENCH_OBJECTS:.o=.d) \
    $(WINE_TEST_OBJECTS:.o=.d)
