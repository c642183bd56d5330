# The targets for trying, testing and releasing. Each installs what it lacks.

# Debian's Python packages belong to this interpreter, which may not be first on PATH.
PYTHON ?= /usr/bin/python3
export PG_CONFIG PYTHON
export PYTHONDONTWRITEBYTECODE = 1
MAKEFLAGS += --no-print-directory

NEED = test/tools/need.sh
WITH_SERVER = test/tools/with-server.sh
SERVER_TEST_PACKAGES = postgresql git python3-pytest python3-psycopg2 python3-stdnum

CORE_CFLAGS = -std=gnu11 -g1 -Isrc $(EXTRA_CFLAGS)
SANITIZE = -O1 -fsanitize=address,undefined -fno-sanitize-recover=all

# $(call build_core,folder,programs,compiler and flags)
build_core = $(MAKE) --silent --jobs $(shell nproc) -f test/core/build.mk FOLDER=build/$(1) \
	COMPILE='$(3) $(CORE_CFLAGS)' $(addprefix build/$(1)/,$(2))

VERSIONS ?= 14 15 16 17 18
FUZZERS ?= values definitions
SEED ?= 1

ifdef FUZZ_SECONDS
fuzz_limit = -max_total_time=$(FUZZ_SECONDS)
else
RUNS_values = 30000
RUNS_definitions = 75000
fuzz_limit = -runs=$(RUNS_$(1))
# These two would steer the fuzzer by addresses, which differ from run to run.
REPEATABLE = -fno-sanitize-coverage=trace-cmp,stack-depth
endif

.PHONY: $(TASKS)
.NOTPARALLEL:

demo:
	@$(NEED) postgresql
	@$(WITH_SERVER) psql --no-psqlrc --pset pager=off --file - <test/demo.sql 2>&1

psql:
	@$(NEED) postgresql
	@$(WITH_SERVER) psql

test:
	@test/tools/side-by-side.sh 'make test-core' 'make test-server'

test-server:
	@$(NEED) $(SERVER_TEST_PACKAGES)
	@$(WITH_SERVER) test/tools/test-server.sh

test-core:
	@$(NEED) gcc libc6-dev $(if $(findstring clang,$(CC)),clang libclang-rt-dev)
	@$(call build_core,$(notdir $(CC)),test-core,$(CC) $(SANITIZE))
	@build/$(notdir $(CC))/test-core

test-aarch64:
	@$(NEED) gcc-aarch64-linux-gnu libc6-dev-arm64-cross qemu-user
	@$(call build_core,aarch64,test-core,aarch64-linux-gnu-gcc -O2 -static)
	@qemu-aarch64 build/aarch64/test-core

test-versions:
	@$(NEED) $(SERVER_TEST_PACKAGES)
	@test/tools/test-versions.sh $(VERSIONS)

test-packages:
	@$(NEED) postgresql git dpkg-dev unzip lintian postgresql-server-dev-all
	@test/tools/test-packages.sh

fuzz:
	@$(NEED) clang libclang-rt-dev
	@$(call build_core,fuzz,$(FUZZERS:%=fuzz-%),clang $(SANITIZE) -fsanitize=fuzzer $(REPEATABLE))
	@set -e; $(foreach fuzzer,$(FUZZERS), \
		test/tools/fuzz.sh $(fuzzer) -seed=$(SEED) $(call fuzz_limit,$(fuzzer));)

coverage:
	@$(NEED) gcc libc6-dev gcovr
	@rm -rf build/coverage
	@$(call build_core,coverage,test-core,gcc -O0 --coverage -DALWAYS_INLINE=inline)
	@build/coverage/test-core
	@gcovr --branches --filter src/core --filter src/schemes --fail-under-branch 95 build/coverage

bench:
	@$(NEED) postgresql postgresql-plpython3 python3-psycopg2 python3-stdnum python3-matplotlib
	@$(CC) -E -include hs/hs.h - </dev/null >/dev/null 2>&1 || $(NEED) libvectorscan-dev
	@PYTHONPATH=test/server SHARED_BUFFERS=3GB \
		$(WITH_SERVER) $(PYTHON) test/bench/run.py --seed $(SEED) $(BENCH)

catalogue:
	@$(NEED) postgresql python3-psycopg2
	@$(WITH_SERVER) $(PYTHON) test/server/catalogue.py

lint:
	@$(NEED) postgresql clang-format clang-tidy flake8 shellcheck
	@test/tools/lint.sh

dist:
	@$(NEED) git
	@test/tools/package.sh dist

deb:
	@$(NEED) postgresql dpkg-dev
	@test/tools/package.sh deb
