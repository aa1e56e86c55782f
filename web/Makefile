# Builds the npm package in dist/, and the playground in build/playground/. See docs/web.md.

CLANG ?= clang-19
WASM_LD ?= wasm-ld-19
WASM_OPT ?= wasm-opt
WASI_LIBC ?= /usr/lib/wasm32-wasi
PORT ?= 8000
PYTHON = $(shell ../tools/python)
BIN = node_modules/.bin
INSTALLED = node_modules/.package-lock.json

LIBRARY := $(sort $(shell find ../src ../include -type f))
C_FILES = $(wildcard wasm/*.c wasm/libc/*.[ch] playground/*.c)
GLUE = $(patsubst %.c,build/%.o,$(notdir $(wildcard wasm/*.c wasm/libc/*.c)))
FEATURES = bulk-memory exception-handling
WASM_CFLAGS = --target=wasm32-wasi -std=c11 -DNDEBUG -Wall -Wextra -Wshadow -ffp-contract=off \
  -Iwasm/libc -I../include $(FEATURES:%=-m%) -mnontrapping-fptoint -mllvm -wasm-enable-sjlj
# Even at -Oz these passes copy code or add locals, which costs 5% of the gzipped code.
SMALLER = -Oz -fno-jump-tables -Dalways_inline=unused -Xclang -fmerge-functions \
  $(addprefix -mllvm=,-inline-threshold=-10 -inlinehint-threshold=0 \
  -disable-machine-licm -disable-lsr -disable-licm-promotion -licm-mssa-optimization-cap=0 \
  -enable-pre=false -enable-load-pre=false -jump-threading-threshold=0 \
  -enable-gvn-memdep=false -disable-machine-cse -disable-loop-idiom-all -disable-tail-duplicate \
  -tail-dup-placement=0 -enable-gvn-hoist -enable-gvn-sink -bonus-inst-threshold=0)
LINK = $(WASM_LD) $(filter %.o,$^) -L$(WASI_LIBC) -lc --no-entry --export=malloc --export=free \
  $(shell $(CLANG) --target=wasm32-wasi -print-libgcc-file-name) --strip-all --compress-relocations
EXPORTS = swz_version swz_context_create swz_compile swz_check swz_dump \
  swz_compile_program swz_check_program swz_result_free swz_glsl_extension swz_glsl_limit

.PHONY: package playground serve test lint format clean
.DELETE_ON_ERROR:

package: dist/swizzle.wasm dist/index.js LICENSE

playground: package build/disassembler.wasm
	@mkdir -p build/playground
	cp dist/swizzle.wasm build/disassembler.wasm playground/index.html playground/icon.svg \
	  build/playground
	$(BIN)/esbuild playground/main.ts playground/worker.ts playground/style.css --bundle --minify \
	  --format=esm --target=es2022 --log-level=warning --outdir=build/playground \
	  $(foreach suffix,frag vert comp rgen glsl wgsl kage,--loader:.$(suffix)=text)

serve: playground
	@echo "The playground is at http://localhost:$(PORT)/"
	@$(PYTHON) -m http.server --bind 127.0.0.1 --directory build/playground $(PORT) > /dev/null

test: playground
	node --test --test-concurrency=1 --test-reporter=spec tests/*.test.js

lint: $(INSTALLED)
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc -p playground
	clang-format --dry-run -Werror $(C_FILES)
	for file in $(filter %.c,$(C_FILES)); do \
	  clang-tidy --quiet $$file -- --target=wasm32-wasi -Iwasm/libc \
	    -I../include $(FEATURES:%=-m%) -fno-caret-diagnostics || exit; \
	done

format: $(INSTALLED)
	$(BIN)/biome check --write
	clang-format -i $(C_FILES)

clean:
	rm -rf build dist node_modules LICENSE

$(INSTALLED): package-lock.json
	@node -e 'process.getBuiltinModule("fs")' 2> /dev/null || \
	  { echo "This needs Node 20.16 or later, which Debian 12 lacks: see nodejs.org" >&2; exit 1; }
	npm ci --ignore-scripts --no-audit --no-fund --loglevel=error --include=dev --dry-run=false

LICENSE: ../LICENSE
	cp $< $@

dist/index.js: $(wildcard src/*.ts) tsconfig.json $(INSTALLED)
	$(BIN)/tsc

build/library.o: Makefile $(LIBRARY) wasm/libc/setjmp.h
	@mkdir -p build
	@printf '#include "%s"\n' $(filter %.c,$(LIBRARY)) > build/library.c
	@echo "Compiling the library to WebAssembly" >&2
	$(CLANG) $(WASM_CFLAGS) $(SMALLER) -I. -I../src -c build/library.c -o $@

LEVEL = -Oz
build/unpack.o: LEVEL = -O2
vpath %.c wasm wasm/libc playground ../compat/core
build/%.o: %.c $(wildcard wasm/libc/*.h ../include/*.h ../compat/core/*.h ../compat/core/*/*)
	@mkdir -p build
	$(CLANG) $(WASM_CFLAGS) $(LEVEL) -c $< -o $@

# The data comes before the stack, where its addresses take a byte less. The library needs 512 KiB.
dist/swizzle.wasm: build/library.o $(GLUE) wasm/pack.py
	@mkdir -p dist
	$(LINK) $(EXPORTS:%=--export=%) -z stack-size=1048576 --max-memory=2147483648 \
	  -O2 -Map=build/linked.map -o build/linked.wasm
	$(PYTHON) wasm/pack.py build/linked.wasm build/linked.map build/packed.wasm
	$(WASM_OPT) $(FEATURES:%=--enable-%) --enable-nontrapping-float-to-int --enable-sign-ext \
	  --enable-mutable-globals --low-memory-unused --one-caller-inline-max-function-size=60 \
	  -Oz -Oz build/packed.wasm -o $@

build/disassembler.wasm: $(addprefix build/,disassembler.o disassemble.o growing.o no_files.o)
	$(LINK) -o $@
