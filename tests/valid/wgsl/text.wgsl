// contains: OpEntryPoint Fragment %\S+ "Δέλτα"
// contains: OpConstant %float 12$
// contains: OpConstant %uint 3735928559$
/* Comments /* nest, // and a line comment in one */ hides nothing. */
// Nor does /* open a block here.

;
const réflexion = 0x1.8p3f;
const 朝焼け = 0XDEADbeefu;
const _1 = array(1., .5, 1e1, 1E+1f, 0f, 00.5, 01e0, 0x.8, 0x1p-1, 0x1.);
const_assert 0x1f == 31;

struct Trailing { @location(0,) a: f32, @location(1) b: u32, };

// These are names only where the grammar asks for them.
const position = 1;
const flat = 2;
const size = position + flat;

@fragment
fn Δέλτα(@builtin(position,) at: vec4<f32,>,) -> Trailing {
    ;;
    return Trailing(réflexion * at.x, 朝焼け,);
}
