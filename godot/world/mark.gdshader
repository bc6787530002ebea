// Rings, lanes, lines and glows: a line with round ends, filled in one of several ways.
// `Mark::instance` lays out the data.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_test_disabled, depth_draw_never, fog_disabled, blend_premul_alpha;

#include "lens.gdshaderinc"

// On the ground a mark is measured in metres, and in the air in art pixels.
uniform bool lies_on_ground;

const int SOLID = 0;
const int GLOW = 1;
const int RING = 2;
const int WARNING = 3;
const int RIBBON = 4;
const int DOTTED = 5;

// Along the line from its start, and across it.
varying vec2 within;
// Its length, radius and progress, and 1 if it only adds light.
varying flat vec4 measures;
varying flat int shape;

void vertex() {
	vec3 from = MODEL_MATRIX[0].xyz;
	vec3 to = MODEL_MATRIX[1].xyz;
	float radius = MODEL_MATRIX[2].x;
	shape = int(MODEL_MATRIX[2].y + 0.5);
	vec2 line = lies_on_ground ? to.xz - from.xz : on_grid(to) - on_grid(from);
	float span = length(line);
	vec2 along = span > 0.001 ? line / span : vec2(1.0, 0.0);
	vec2 beyond = (UV * 2.0 - 1.0) * (radius + (lies_on_ground ? 0.3 : 1.0));
	beyond.x *= shape == RIBBON ? 0.0 : 1.0;
	vec2 offset = along * beyond.x + vec2(-along.y, along.x) * beyond.y;
	vec2 pixel = on_grid(mix(from, to, UV.x));
	pixel += lies_on_ground ? flatten(vec3(offset.x, 0.0, offset.y)) * lens_scale : offset + 0.5;
	POSITION = to_clip(pixel, PROJECTION_MATRIX);
	within = beyond + vec2(span * UV.x, 0.0);
	measures = vec4(span, radius, MODEL_MATRIX[2].z, INSTANCE_CUSTOM.x);
}

void fragment() {
	float span = measures.x;
	float radius = measures.y;
	float progress = measures.z;
	float off_line = length(within - vec2(clamp(within.x, 0.0, span), 0.0));
	float pixel = max(length(vec2(dFdx(off_line), dFdy(off_line))), 0.001);
	float inside = step(off_line, radius);
	float edge = inside * step(radius - pixel, off_line);
	float softness = max(1.0 - off_line / radius, 0.0);
	float turns = fract(atan(within.x, -within.y) / TAU);

	float cover = inside;
	if (shape == GLOW) {
		cover = softness * softness;
	} else if (shape == RING) {
		cover = edge * step(turns, progress);
	} else if (shape == WARNING) {
		float reached = span > 0.0 ? (within.x + radius) / (span + 2.0 * radius) : off_line / radius;
		cover = max(edge * 0.9, inside * (reached < progress ? 0.4 : 0.14));
	} else if (shape == RIBBON) {
		cover = softness * softness * 0.55 + step(off_line, max(radius * 0.13, 0.05)) * 0.6;
	} else if (shape == DOTTED) {
		cover = span > 0.0 ? inside * step(fract(within.x / 5.0 - progress * 2.0), 0.45) : edge * step(fract(turns * 12.0 - progress), 0.55);
	}
	cover *= COLOR.a;
	ALBEDO = COLOR.rgb * cover;
	ALPHA = cover * (1.0 - measures.w);
}
