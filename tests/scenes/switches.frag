#version 450
// Every shape of 'switch', for versions that have none.

layout(location = 0) in vec2 uv;
layout(location = 0) out vec4 color;

float plain(int n) {
    switch (n) {
    case 0: return 0.1;
    default: return 0.9;
    case 2: case 5: return 0.5;
    }
}

float falling(uint n) {
    float sum = 0.0;
    switch (n) {
    case 1u: sum += 0.1;
    default: sum += 0.2;
    case 3u: sum += 0.3; break;
    case 4u: float kept = 0.15; sum += kept;
    case 6u: kept = 0.05; sum += kept;
    }
    return sum;
}

float jumping(int n, float y) {
    float sum = 0.0;
    for (int i = 0; i < 4; i++) {
        switch (n + i) {
        case 2:
            if (y < 0.5)
                break;
            sum += 0.11;
            break;
        case 3:
            continue;
        case 6:
            switch (i) {
            case 1: continue;
            case 2: if (y > 0.3) break; sum += 0.07;
            }
            for (int j = 0; j < 3; j++) {
                if (j == 2)
                    break;
                sum += 0.02;
            }
        }
        sum += 0.15;
    }
    return sum;
}

void main() {
    int n = int(uv.x * 8.0);
    color = vec4(plain(n), falling(uint(n)), jumping(n, uv.y), 1.0);
}
