// The rim's edge is found for each pixel, which keeps it crisp on a coarse mesh.

varying vec4 shown;
varying vec3 rim;

#pragma include "moonlight.glsl"

void main() {
    pixel = vec4(shown.rgb + rim * rim_share(shown.a), 1.0);
}
