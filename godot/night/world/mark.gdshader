// Rings, lanes, lines and glows: a line with round ends, filled in one of several ways.
// `Mark::instance` lays out the data.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_draw_never, fog_disabled, blend_premul_alpha;

#include "res://godot/app/theme/bearing.gdshaderinc"
#include "camera.gdshaderinc"
#include "noise.gdshaderinc"

// On the ground a mark is measured in metres, and in the air in art pixels.
uniform bool lies_on_ground;

const int SOLID = 0;
const int GLOW = 1;
const int RING = 2;
const int WARNING = 3;
const int RIBBON = 4;
const int DOTTED = 5;
const int GAUGE = 6;
const int SMOKE = 7;
const int SHAFT = 8;
const int BRAID = 9;
const int COMET = 10;
const int STAR = 11;

// Metres from one of a warning's chevrons to the next.
const float CHEVRON = 3.0;
const vec3 EMBER = vec3(0.1, 0.3, 0.08);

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
	bool is_flat = lies_on_ground == (INSTANCE_CUSTOM.y < 0.5);
	vec2 line = is_flat ? to.xz - from.xz : on_grid(to) - on_grid(from);
	float span = length(line);
	vec2 along = span > 0.001 ? line / span : vec2(1.0, 0.0);
	vec2 beyond = (UV * 2.0 - 1.0) * (radius + (is_flat ? 0.3 : 1.0));
	beyond.x *= shape == RIBBON || shape == SHAFT || shape == BRAID ? 0.0 : 1.0;
	vec2 offset = along * beyond.x + vec2(-along.y, along.x) * beyond.y;
	vec2 pixel = on_grid(mix(from, to, UV.x));
	pixel += is_flat ? flatten(vec3(offset.x, 0.0, offset.y)) * camera_scale : offset + 0.5;
	POSITION = to_clip(pixel, PROJECTION_MATRIX);
	within = beyond + vec2(span * UV.x, 0.0);
	measures = vec4(span, radius, MODEL_MATRIX[2].z, INSTANCE_CUSTOM.x);
}

// Two strands that cross at each end, round a rune. Gives the cover, and how white it is.
vec2 braid(float span, float radius, float progress) {
	float share = within.x / span;
	float off_strand = abs(within.y) - radius * 0.5 * sin(share * PI);
	float strand = step(abs(off_strand), 0.6 * fwidth(off_strand));
	float rune = step(abs(share - 0.5) * span * 0.6 + abs(within.y), radius * (0.16 + 0.12 * progress));
	float glow = ceil(max(1.0 - abs(within.y) / radius, 0.0) * 3.0) * 0.06;
	return vec2(max(max(strand * 0.7, rune), glow), rune * (0.15 + 0.4 * progress));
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
	float turns = fract(bearing(within.x, -within.y) / TAU);

	vec3 colour = COLOR.rgb;
	float cover = inside;
	if (shape == GLOW) {
		cover = softness * softness;
	} else if (shape == RING) {
		cover = edge * step(turns, progress);
	} else if (shape == WARNING) {
		float reached = span > 0.0 ? (within.x + radius) / (span + 2.0 * radius) : off_line / radius;
		// A disc has none, since it goes nowhere.
		float chevron = step(fract((within.x + abs(within.y) * 0.8) / CHEVRON - night_time * 1.5), 0.4) * sign(span);
		float rim = inside * step(radius - 2.0 * pixel, off_line);
		float front = inside * step(abs(reached - progress) * (span + radius), 0.25);
		// The ground shows through the middle, and the heat gathers at the rim and behind the front.
		float heat = floor(max(pow(abs(off_line / radius), 3.0), pow(max(reached, 0.0) / max(progress, 0.01), 4.0)) * 4.0) / 4.0;
		float fill = reached < progress ? 0.52 + 0.15 * heat + 0.28 * chevron : 0.3 + 0.16 * chevron;
		cover = max(max(rim, front) * 0.95, inside * fill);
		colour += 0.3 * front + 0.1 * rim * progress + EMBER * chevron * heat * step(reached, progress);
	} else if (shape == GAUGE) {
		float is_filled = step(turns, progress);
		cover = inside * step(radius - max(0.42, 2.0 * pixel), off_line) * mix(0.4, 1.0, is_filled);
		colour = mix(vec3(0.09, 0.07, 0.12), colour + 0.25 * edge, max(is_filled, edge * 0.5));
	} else if (shape == SHAFT) {
		float share = within.x / span;
		float across = max(1.0 - abs(within.y) / (radius * mix(progress, 1.0, share)), 0.0);
		// A wide source is lost in the sky, and a narrow one is a lamp.
		float from_source = mix(1.0 - 0.6 * share, smoothstep(0.0, 0.6, share), step(0.3, progress));
		cover = smoothstep(0.0, 0.7, across) * from_source * (1.0 - smoothstep(0.8, 1.0, share));
	} else if (shape == RIBBON) {
		cover = softness * softness * 0.4 + step(off_line, max(radius * 0.13, 0.55)) * 0.8;
		cover *= mix(1.0, progress, within.x / max(span, 0.001));
	} else if (shape == BRAID) {
		vec2 twist = braid(span, radius, progress);
		cover = twist.x;
		colour = mix(colour, vec3(1.0), twist.y);
	} else if (shape == COMET) {
		float share = clamp(within.x / max(span, 0.001), 0.0, 1.0);
		cover = step(off_line, radius * share) * step(0.0, within.x);
	} else if (shape == STAR) {
		// Four long rays, and four short ones between them.
		float ray = abs(fract(turns * 8.0) * 2.0 - 1.0);
		float longest = mod(floor(turns * 8.0 + 0.5), 2.0) < 0.5 ? 1.0 : 0.68;
		float reached = off_line / (radius * mix(0.3, longest, ray * ray));
		cover = step(reached, 1.0) * step(progress * 1.6 - 0.6, reached);
		colour = reached < 0.62 ? vec3(1.0) : colour;
	} else if (shape == SMOKE) {
		vec2 place = floor(within) / radius * vec2(1.0, 1.8);
		float billow = drift(place * 2.2 + progress * vec2(2.0, 5.0)) * 0.7 + drift(place * 5.0 - progress * 3.0) * 0.3;
		cover = ceil(clamp(1.0 - length(place) - (1.0 - billow) * 0.6, 0.0, 0.5) * 6.0) / 3.0;
	} else if (shape == DOTTED) {
		cover = span > 0.0 ? inside * step(fract(within.x / 5.0 - progress * 2.0), 0.45) : edge * step(fract(turns * max(12.0, floor(radius * 3.0)) - progress), 0.55);
	}
	cover *= COLOR.a;
	ALBEDO = colour * cover;
	ALPHA = cover * (1.0 - measures.w);
	DEPTH = shape == WARNING ? OVER_WARNINGS : OVER_MARKS;
}
