// Places a layer's card straight on the screen. Mesa copies far more quickly where w is exactly 1.

// In the picture's pixels, as left, top, right and bottom: the card, and what it is drawn into.
uniform vec4 box, viewport;
attribute vec4 p3d_Vertex;
#ifdef BANDS
uniform vec2 spans[BANDS];  // Where each strip of the card starts and ends.
attribute float edge;  // The number of the vertex's strip.
#endif
varying vec2 uv;

void main() {
    uv = vec2(p3d_Vertex.x, 1.0 - p3d_Vertex.z);
#ifdef BANDS
    vec2 span = spans[int(edge + 0.5)];
    uv.x = mix(span.x, span.y, uv.x);
#endif
    vec2 share = (mix(box.xw, box.zy, uv) - viewport.xw) / (viewport.zy - viewport.xw);
    gl_Position = vec4(2.0 * share - 1.0, 0.0, 1.0);
}
