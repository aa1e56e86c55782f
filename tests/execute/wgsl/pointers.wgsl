// Pointer parameters in every address space, to whole variables and to their parts.

struct Cell { id: u32, parts: array<u32, 3> }
struct Words { head: Cell, tail: array<Cell> }

@group(0) @binding(1) var<storage, read_write> writable: Words;
@group(0) @binding(2) var<storage> readable: Words;
@group(0) @binding(3) var<uniform> settings: array<Cell, 4>;
var<immediate> pushed: mat4x2f;
var<workgroup> tiles: array<Cell, 3>;
var<workgroup> counters: array<atomic<u32>, 2>;
var<private> left: array<Cell, 2>;
var<private> right: Cell;

fn set_function(p: ptr<function, u32>, n: u32) { *p = n; }
fn fill_function(p: ptr<function, Cell>, i: u32) { set_function(&p.parts[i], 7); }
fn set_private(p: ptr<private, u32>, n: u32) { *p = n; }
fn fill_private(p: ptr<private, Cell>, i: u32) { set_private(&(*p).parts[i], p.id); }
fn copy_workgroup(to: ptr<workgroup, Cell>, cell: Cell) { *to = cell; }
fn count(p: ptr<workgroup, atomic<u32>>) -> u32 { return atomicAdd(p, 2); }
fn double_storage(p: ptr<storage, array<u32, 3>, read_write>, i: u32) { p[i] *= 2; }
fn last_id(p: ptr<storage, array<Cell>>) -> u32 { return p[arrayLength(p) - 1].id; }
fn last_id_of(p: ptr<storage, Words>) -> u32 { return last_id(&p.tail); }
fn read_uniform(p: ptr<uniform, Cell>) -> Cell { return *p; }
fn read_immediate(p: ptr<immediate, vec2f>) -> u32 { return bitcast<u32>(p.y); }

fn swap(a: ptr<function, Cell>, b: ptr<private, Cell>) {
    let old = *a;
    *a = *b;
    *b = old;
}

@compute @workgroup_size(1)
fn main() {
    let one = hide_u32(1);
    var cells: array<Cell, 2>;
    fill_function(&cells[one], one + 1);
    set_function(&cells[0].id, 3);
    EXPECT(cells[1].parts[2] == 7 && cells[0].parts[2] == 0 && cells[0].id == 3);

    left[1].id = 4;
    right.id = 5;
    fill_private(&left[one], 0);
    fill_private(&right, one);
    EXPECT(left[1].parts[0] == 4 && right.parts[1] == 5 && left[0].parts[0] == 0);
    swap(&cells[one], &right);
    EXPECT(cells[1].id == 5 && right.parts[2] == 7);

    copy_workgroup(&tiles[one], read_uniform(&settings[one + 1]));
    EXPECT(tiles[1].id == 8 && tiles[1].parts[2] == 11);
    atomicStore(&counters[1], 0);
    EXPECT(count(&counters[one]) == 0 && count(&counters[1]) == 2);

    double_storage(&writable.head.parts, one);
    double_storage(&writable.tail[one].parts, 0);
    EXPECT(writable.head.parts[1] == 4 && writable.tail[1].parts[0] == 18);
    EXPECT(last_id_of(&readable) == 252 && last_id(&readable.tail) == 252);
    EXPECT(read_immediate(&pushed[one + 1]) == 5);

    // A pointer keeps the place that it was made for.
    var i = one;
    let kept = &cells[i].id;
    i = 0;
    *kept = 9;
    set_function(kept, *kept + 1);
    EXPECT(cells[1].id == 10 && cells[0].id == 3);
    write_report();
}
