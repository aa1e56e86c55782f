// workgroups: 64x1x1
// Each workgroup leaves its memory dirty for the next, and the last to end reports.

struct Mixed { flag: bool, counter: atomic<u32>, rows: array<array<vec2u, 5>, 7> }
override length = 37;

@group(0) @binding(1) var<storage, read_write> tally: array<atomic<u32>, 3>; // 0, 1 and 2 at first
var<workgroup> scalar: u32;
var<workgroup> mixed: Mixed;
var<workgroup> sized: array<u32, length>;
var<workgroup> bytes: buffer<40>;

// Only this function mentions the variables.
fn gather_and_spoil() -> u32 {
    var found = scalar | u32(mixed.flag) | atomicExchange(&mixed.counter, 1);
    scalar = 1;
    mixed.flag = true;
    for (var i = 0; i < 35; i++) {
        found |= mixed.rows[i / 5][i % 5].y;
        mixed.rows[i / 5][i % 5] = vec2(1);
    }
    for (var i = 0; i < length; i++) {
        found |= sized[i];
        sized[i] = 1;
    }
    for (var i = 0; i < 10; i++) {
        found |= *bufferView<u32>(&bytes, 4 * i);
        *bufferView<u32>(&bytes, 4 * i) = 1;
    }
    return found;
}

@compute @workgroup_size(3, 2)
fn main(@builtin(local_invocation_id) id: vec3u) {
    if any(id != vec3(2, 1, 0)) { return; }
    atomicAdd(&tally[1], u32(gather_and_spoil() != 0));
    if atomicAdd(&tally[2], 1) != 2 + 63 { return; }
    EXPECT(atomicLoad(&tally[1]) == 1);
    write_report();
}
