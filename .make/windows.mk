# Windows, cross-built: two programs that need nothing installed, zipped with their shaders.

MINGW := x86_64-w64-mingw32-
WINDOWS_CC ?= $(MINGW)gcc-posix
WINDOWS_CXX ?= $(MINGW)g++-posix
CROSS := $(BUILD)/windows
CROSS_COMPILE = $(WINDOWS_CXX) $(LANGUAGE) -isystem $(CROSS)/include -isystem $(CROSS)/include/imgui \
    -DGLEW_STATIC -DFREEGLUT_STATIC $(CXXFLAGS) -MMD -MP
# The stack is as large as on Linux.
CROSS_LINK = $(WINDOWS_CXX) $^ -o $@ -static -s -Wl,--stack,8388608 -lglu32 -lopengl32 -lgdi32 -lwinmm

cross_objects = $(patsubst %.cpp,$(CROSS)/%.o,$(1))
cross_libraries = $(patsubst %,$(CROSS)/lib/lib%.a,$(1))
CROSS_PORT_OBJECTS := $(call cross_objects,main.cpp shader.cpp)
CROSS_LAB_OBJECTS := $(call cross_objects,$(call lab_sources,windows))

windows: teapot-windows.zip

# The files keep their times, by which the lab knows a lesson that has been edited.
teapot-windows.zip: $(CROSS)/teapot.exe $(CROSS)/teapot-lab.exe shader.vert shader.frag $(LESSONS) $(PORTING)
	rm -rf $@ $(CROSS)/teapot && mkdir $(CROSS)/teapot
	cp -pr $(filter %.exe,$^) $(CROSS)/licenses $(CROSS)/teapot
	cp -p --parents $(filter-out %.exe,$^) $(CROSS)/teapot
	cd $(CROSS) && zip -qr - teapot >"$(CURDIR)/$@"

$(CROSS)/teapot.exe: $(CROSS_PORT_OBJECTS) $(call cross_libraries,glew freeglut)
	$(CROSS_LINK)

$(CROSS)/teapot-lab.exe: $(CROSS_LAB_OBJECTS) $(call cross_libraries,draco imgui stb deflate glew freeglut)
	$(CROSS_LINK)

$(CROSS_PORT_OBJECTS): $(CROSS)/%.o: %.cpp $(CROSS)/fetched
	$(CROSS_COMPILE) -c $< -o $@

$(CROSS_LAB_OBJECTS): $(CROSS)/%.o: %.cpp $(CROSS)/common.h.gch
	@mkdir -p $(@D)
	$(CROSS_COMPILE) $(VERSION_FLAG) -include $(CROSS)/common.h -c $< -o $@

$(CROSS)/common.h.gch: .make/common.h $(CROSS)/fetched
	cp $< $(CROSS)
	$(CROSS_COMPILE) -c $(CROSS)/common.h -o $@

$(CROSS)/lib/lib%.a: $(CROSS)/fetched
	CC="$(WINDOWS_CC)" CXX="$(WINDOWS_CXX)" AR=$(MINGW)ar RC=$(MINGW)windres \
	    .make/windows-libraries $(CROSS) $*

$(CROSS)/fetched: .make/windows-libraries | $(BUILD)/windows.found
	@for tool in $(MINGW)g++-posix cmake dpkg-source zip; do command -v $$tool >/dev/null || \
	    { echo "No $$tool: run 'make setup windows'." >&2; exit 1; }; done
	$< $(CROSS) fetch
	touch $@

$(BUILD)/run-wine-tests: $(WINE_TEST_OBJECTS)
	$(CXX) $(CXXFLAGS) $(LDFLAGS) $^ -o $@ -lgtest -ldraco -lstb -pthread -lX11

test-windows: teapot teapot-lab teapot-windows.zip $(BUILD)/run-wine-tests
	DRIVERS=llvmpipe tests/run $(BUILD)/run-wine-tests

-include $(CROSS_PORT_OBJECTS:.o=.d) $(CROSS_LAB_OBJECTS:.o=.d)
