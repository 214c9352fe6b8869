// Only depth is kept. The alpha is for a material that is cut out.

uniform struct { vec4 baseColor; } p3d_Material;
uniform sampler2D p3d_Texture0;
varying vec3 uv_and_alpha;

void main() {
    float alpha = texture2D(p3d_Texture0, uv_and_alpha.xy).a * uv_and_alpha.z;
    pixel = vec4(p3d_Material.baseColor.a * alpha);
}
