// Unlit brushwork. As GLYPHS or GRASS it also moves, so that all of either is one mesh.

uniform mat4 p3d_ModelViewProjectionMatrix;
uniform vec4 p3d_ColorScale;
#ifdef GLYPHS
uniform vec4 places[GLYPHS];  // Each one's position and opacity. A vertex's Y says whose it is.
uniform vec4 axes[GLYPHS];  // Where its X and Z point.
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

void main() {
    vec4 position = p3d_Vertex;
    colour = p3d_Color * p3d_ColorScale;
#ifdef GLYPHS
    vec4 place = places[int(position.y + 0.5)], axis = axes[int(position.y + 0.5)];
    vec2 offset = (position.x * axis.xy + position.z * axis.zw) * step(0.0, side * place.y);
    position.xyz = place.xyz + vec3(offset.x, 0.0, offset.y);
    colour.a *= place.w;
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
