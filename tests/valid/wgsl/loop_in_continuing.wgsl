// A merge that is never reached must still lead on, where it lies in a continuing block.
// lacks: OpUnreachable

@group(0) @binding(0) var<storage, read_write> count: i32;

@compute @workgroup_size(1)
fn main() {
    loop {
        continuing {
            loop {
                if count > 5 { break; } else { break; }
            }
            break if count > 10;
        }
    }
}
