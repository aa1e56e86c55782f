# A short front for CMake. Every target first installs the Debian packages that it lacks.

MAKEFLAGS += --no-print-directory
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PYTHON = $(shell tools/python)
EXAMPLES = $(filter-out %.glsl,$(wildcard examples/*.*))

# $(call build_in,FOLDER,CMAKE OPTIONS)
define build_in
@cmake -S . -B $(1) --log-level=WARNING $(2) > /dev/null
@cmake --build $(1) --parallel $(JOBS)
endef

.PHONY: all install deb amalgamation demo test test-sanitized test-threads test-cross \
  coverage fuzz web playground test-web snapshots bench profile lint format generate clean

all:
	@tools/need build
	$(call build_in,build)

# make install [PREFIX=FOLDER] [DESTDIR=FOLDER]
PREFIX ?= /usr/local
install: all
	cmake --install build --prefix "$(PREFIX)" --strip

deb: all
	@tools/need package
	cd build && cpack -G DEB

amalgamation:
	$(PYTHON) tools/amalgamate.py build/amalgamation

# An example is drawn if a comment in it gives the command.
demo:
	@tools/need build render
	$(call build_in,build)
	build/swizzle compile $(EXAMPLES) -o build/demo
	@sed -n 's|^// *swizzle render \(.*\) -o |../build/swizzle render \1 -o ../build/demo/|p' \
	  $(EXAMPLES) | (cd examples && sh -ex)
	@wc -c build/demo/*

test:
	@tools/need build render test package install-test
	$(call build_in,build,-DSWIZZLE_TESTS=ON)
	ctest --test-dir build --parallel $(JOBS) --output-on-failure
	$(PYTHON) -m pytest tests --build=build --numprocesses=$(JOBS)

test-sanitized: test-threads
	@tools/need build render test
	$(call build_in,build-sanitized,-DSWIZZLE_TESTS=ON -DSWIZZLE_SANITIZE=ON -DSWIZZLE_UNITY=OFF \
	  -DCMAKE_BUILD_TYPE=Debug)
	ctest --test-dir build-sanitized --parallel $(JOBS) --output-on-failure
	$(PYTHON) -m pytest tests --build=build-sanitized --numprocesses=$(JOBS)

# Clang builds this one, so its output is also compared with that of the ordinary build.
test-threads: all
	@tools/need test fuzz
	@cmake -S . -B build-threads --log-level=WARNING -DCMAKE_C_COMPILER=clang-19 -DSWIZZLE_TESTS=ON \
	  -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS=-fsanitize=thread > /dev/null
	@cmake --build build-threads --parallel $(JOBS) --target swizzle test_threads
	build-threads/tests/test_threads
	SWIZZLE_OTHER_BUILD=build-threads $(PYTHON) -m pytest tests/test_reproducible.py --build=build

# For Windows and for 64-bit Arm, under Wine and QEMU. The native command says what is right.
test-cross: all
	@tools/need test cross
	$(PYTHON) -m pytest tests/cross/cross_builds.py --build=build --numprocesses=2 --dist=loadgroup

# The share of the lines of src/ that the tests run. The report has a row for each file.
# Tests that limit the size of files would keep the counts from being written.
coverage: UNCOUNTED_TESTS = --ignore=tests/test_file_safety.py --ignore=tests/test_install.py
coverage: export LLVM_PROFILE_FILE = $(CURDIR)/build-coverage/counts/%2m.profraw
coverage:
	@tools/need build render test fuzz
	$(call build_in,build-coverage,-DCMAKE_C_COMPILER=clang-19 -DSWIZZLE_TESTS=ON -DSWIZZLE_UNITY=OFF \
	  -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS="-fprofile-instr-generate -fcoverage-mapping")
	@rm -rf build-coverage/counts
	ctest --test-dir build-coverage --parallel $(JOBS) --output-on-failure
	$(PYTHON) -m pytest tests --build=build-coverage --numprocesses=$(JOBS) $(UNCOUNTED_TESTS)
	llvm-profdata-19 merge build-coverage/counts -o build-coverage/counts.profdata
	llvm-cov-19 report build-coverage/swizzle -instr-profile=build-coverage/counts.profdata \
	  -show-region-summary=0 -show-branch-summary=0 src | tee build-coverage/report.txt | tail -n 1

web:
	@tools/need web
	cd web && npm pack --silent

# make playground [PORT=N]
playground:
	@tools/need web
	@$(MAKE) --silent -C web serve

test-web: all
	@tools/need web browser
	$(MAKE) -C web test

# make fuzz [FUZZ_SECONDS=N] [FUZZERS="preprocessor glsl wgsl kage"] [CORPORA=FOLDER]
FUZZ_SECONDS ?= 60
CORPORA ?= build-fuzz/corpora
fuzz:
	@tools/need build fuzz
	$(call build_in,build-fuzz,-DCMAKE_C_COMPILER=clang-19 -DSWIZZLE_FUZZ=ON -DSWIZZLE_SANITIZE=ON \
	  -DSWIZZLE_UNITY=OFF -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG="-O1 -gline-tables-only")
	$(PYTHON) tests/fuzz/prepare.py $(CORPORA)
	tests/fuzz/run build-fuzz $(CORPORA) $(FUZZ_SECONDS) $(FUZZERS)

snapshots: all
	@tools/need test
	$(PYTHON) -m pytest --build=build --refresh

# make bench SHADERS="FOLDER..."
bench:
	@tools/need build bench
	$(call build_in,build,-DSWIZZLE_BENCH=ON)
	@$(PYTHON) bench/run.py $(SHADERS)

# Chooses anew which functions are compiled for speed.
profile:
	@tools/need build bench profile
	$(PYTHON) bench/hot_functions.py

lint:
	@tools/need build render test bench web lint
	@tools/lint

format:
	@tools/need lint
	@tools/lint --fix

generate:
	$(PYTHON) tools/generate.py
	$(PYTHON) tools/command_pages.py

clean:
	rm -rf build build-sanitized build-threads build-coverage build-fuzz build-lint
	$(MAKE) -C web clean
