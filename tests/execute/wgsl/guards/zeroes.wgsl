// A variable starts at zero each time its declaration is reached.

struct Mixed { flag: bool, turn: mat2x2f, items: array<i32, 3> }

var<private> own: Mixed;

fn count_from_zero() -> i32 {
    var count: i32;
    count++;
    return count;
}

@compute @workgroup_size(1)
fn main() {
    EXPECT(!own.flag && own.turn[hide_i32(1)].y == 0 && own.items[hide_i32(2)] == 0);
    var sum = 0;
    for (var i = 0; i < hide_i32(3); i++) {
        var scalar: i32;
        var mixed: Mixed;
        sum += scalar + mixed.items[0] + i32(mixed.flag) + 10 * count_from_zero();
        scalar = 100;
        mixed.items[i] = 1000;
        mixed.flag = true;
    }
    EXPECT(sum == 30);
    loop {
        continuing {
            var step: i32;
            step += 1;
            sum += step;
            break if sum >= hide_i32(34) || step > 1;
        }
    }
    EXPECT(sum == 34);
    write_report();
}
