// Unlit brushwork. As GLYPHS or GRASS it also moves, so that all of either is one mesh.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
#ifdef GLYPHS
uniform vec4 orbits[GLYPHS];  // Radius, height, start and size. A vertex's Y is its glyph's number.
uniform vec4 drift;  // Turns so far, how fast the figure spins, and its half-width.
uniform float side;  // 1 to draw those behind the figure, and -1 for those in front.
#endif
#ifdef GRASS
uniform vec4 bends;  // At the stage's left, middle and right; and then a phase for the flutter.
#endif

attribute vec4 p3d_Vertex;
attribute vec4 p3d_Color;
attribute float edge;
varying vec4 colour;
varying float outward;

#ifdef GLYPHS
const float TAU = 6.2831853, FARTHEST_OPACITY = 0.4;

void orbit(inout vec4 position, inout float opacity) {
    vec4 own = orbits[int(position.y + 0.5)];
    float angle = TAU * (own.z + drift.x), depth = -cos(angle);
    vec3 place = vec3(own.x * vec2(sin(angle), depth), own.y + 0.05 * sin(2.0 * angle + TAU * own.y));
    opacity *= mix(1.0, FARTHEST_OPACITY, smoothstep(-0.3, 1.0, place.y));
    opacity *= smoothstep(0.0, 0.16, abs(depth));
    // Over the figure it would look like a stain, so it fades as it crosses in front.
    if (depth < 0.0) opacity *= smoothstep(drift.z, drift.z + 0.25, abs(place.x));

    // Its tail trails behind it, so it turns edge-on at either side of its orbit.
    float along = position.x * sign(depth) * sqrt(abs(depth)) * (1.0 + 0.7 * drift.y);
    float tilt = 0.2 * sin(TAU * (3.0 * drift.x + 4.0 * own.y));
    float size = own.w * (1.0 - 0.16 * place.y) * step(0.0, side * depth);
    position.xyz = place + size * vec3(along - tilt * position.z, 0.0, position.z + tilt * along);
}
#endif

void main() {
    vec4 position = p3d_Vertex;
    colour = p3d_Color * p3d_ColorScale;
#ifdef GLYPHS
    orbit(position, colour.a);
#endif
#ifdef GRASS
    float bend = mix(bends.y, position.x < 0.0 ? bends.x : bends.z, abs(position.x));
    bend *= 1.0 + 0.25 * sin(bends.w - 9.0 * position.x + 14.0 * position.y);
    float lean = 3.2 * bend * position.z * position.z;
    position.xz += vec2(lean, -0.5 * abs(lean * bend));
#endif
    outward = edge;
    gl_Position = p3d_ModelViewProjectionMatrix * position;
}
