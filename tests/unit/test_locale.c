// A program that links swizzle may have set any locale. Numbers are read and written alike in all.

#include "base/number.h"
#include "support.h"

#include <ftw.h>
#include <locale.h>
#include <math.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static char folder[] = "/tmp/swizzle-locale-XXXXXX";

static void write_text(const char *path, const char *text) {
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0 && fclose(file) == 0);
}

// Few machines have a locale with a decimal comma, so this makes one.
static int define_locale(void **state) {
    (void)state;
    assert_true(mkdtemp(folder) && chdir(folder) == 0 && setenv("LOCPATH", folder, 1) == 0);
    write_text("numbers", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\n"
                          "END LC_NUMERIC\n");
    write_text("bytes", "<code_set_name> ASCII\n<escape_char> /\n"
                        "CHARMAP\n<U0000>..<U007F> /x00\nEND CHARMAP\n");
    char *arguments[] = {"localedef", "--quiet",   "-c",      "-f", "./bytes",
                         "-i",        "./numbers", "./comma", NULL};
    pid_t process;
    assert_int_equal(posix_spawnp(&process, arguments[0], NULL, NULL, arguments, environ), 0);
    // Its status tells only of the categories that are left out. use_comma checks the outcome.
    return waitpid(process, NULL, 0) != process;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status, (void)kind, (void)walk;
    return remove(path);
}

static int remove_locale(void **state) {
    (void)state;
    return nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}

static void use_comma(bool is_wanted) {
    assert_non_null(setlocale(LC_NUMERIC, is_wanted ? "comma" : "C"));
    char half[8];
    snprintf(half, sizeof half, "%.1f", 0.5);
    assert_string_equal(half, is_wanted ? "0,5" : "0.5");
}

static const char *printed(Arena *arena, double value, FloatFormat format) {
    Text text = text_create(arena);
    format_float(&text, value, format);
    return text_string(&text);
}

static void floats_survive_printing_and_parsing(void **state) {
    static const FloatFormat formats[] = {
        {5, 10, FLOAT_IEEE}, {8, 7, FLOAT_IEEE}, {8, 23, FLOAT_IEEE}, {11, 52, FLOAT_IEEE}};
    uint64_t seed = 4;
    for (uint32_t round = 0; round < 2000; round++) {
        FloatFormat format = formats[round % COUNT_OF(formats)];
        uint64_t bits = next_random(&seed) >> (64 - format.exponent_bits - format.fraction_bits);
        double value = float_decode(bits, format);
        if (!isfinite(value))
            continue;
        use_comma(false);
        const char *plain = printed(*state, value, format);
        use_comma(true);
        assert_string_equal(printed(*state, value, format), plain);
        const char *end = plain;
        double nearest = parse_decimal(&end);
        assert_string_equal(end, "");
        assert_int_equal(decimal_encode(plain, nearest, format), bits);
    }
}

static void assert_compiles_alike(const char *source, const swz_options *options,
                                  swz_status status) {
    use_comma(false);
    swz_result *plain = compile_string(NULL, source, options);
    use_comma(true);
    swz_result *local = compile_string(NULL, source, options);
    assert_int_equal(plain->status, status);
    assert_string_equal(local->log, plain->log);
    if (status == SWZ_OK) {
        assert_true(has_same_output(local, plain));
        assert_string_equal(local->reflection_json, plain->reflection_json);
    }
    swz_result_free(plain);
    swz_result_free(local);
}

static void every_language_and_target_ignores_the_locale(void **state) {
    (void)state;
    static const char *const shaders[][2] = {
        {"a.frag", "#version 450\n"
                   "layout(constant_id = 1) const float GAIN = 1234.75;\n"
                   "layout(location = 0) out vec4 color;\n"
                   "void main() { color = vec4(GAIN, .1, 2.5e-20, 1234567) / 3.; }"},
        {"a.wgsl", "override gain = 1234.75;\n"
                   "@fragment fn main() -> @location(0) vec4f {\n"
                   "    return vec4(gain, .1, 2.5e-20, 0x1.8p3) / 3.; }"},
        {"a.kage", "package main\n"
                   "func Fragment() vec4 { return vec4(1234.75, .1, 2.5e-20, 1234567) / 3. }"},
    };
    for (size_t i = 0; i < COUNT_OF(shaders); i++) {
        for (int target = SWZ_TARGET_SPIRV; target <= SWZ_TARGET_MSL; target++) {
            swz_options options = {.file_name = shaders[i][0],
                                   .stage = SWZ_STAGE_FRAGMENT,
                                   .target = (swz_target)target,
                                   .flags = SWZ_REFLECT_JSON | SWZ_KEEP_OVERRIDES};
            assert_compiles_alike(shaders[i][1], &options, SWZ_OK);
        }
    }
}

static void messages_ignore_the_locale(void **state) {
    (void)state;
    swz_options options = {
        .file_name = "a.wgsl", .overrides = &(swz_override){"count", -1234.5}, .override_count = 1};
    assert_compiles_alike("const large = f32(1.5e300); const root = sqrt(-2.5);", &options,
                          SWZ_ERROR_SHADER);
    assert_compiles_alike("override count: u32; @compute @workgroup_size(count) fn main() {}",
                          &options, SWZ_ERROR_SHADER);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ARENA_TEST(floats_survive_printing_and_parsing),
        cmocka_unit_test(every_language_and_target_ignores_the_locale),
        cmocka_unit_test(messages_ignore_the_locale),
    };
    return cmocka_run_group_tests(tests, define_locale, remove_locale);
}
