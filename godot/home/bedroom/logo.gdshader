// Turns flat shapes into a sign: hard pixels, a bevel, a deep edge, an outline and a neon glow.
shader_type canvas_item;

// The node's own texture again: a shader's functions cannot be handed `TEXTURE`.
uniform sampler2D shapes : filter_nearest, repeat_disable;
uniform vec3 edge_colour : source_color = vec3(0.4, 0.12, 0.48);
uniform vec3 ink : source_color = vec3(0.086, 0.07, 0.118);
uniform vec4 glow : source_color = vec4(1.0, 0.25, 0.78, 0.75);
// Where the glint is, in pixels from the left.
uniform float glint = -100.0;

const int DEPTH = 3;
const int GLOW_SAMPLES = 20;
const float GLOW_REACH = 11.0;
const float GOLDEN_ANGLE = 2.39996;

float cover(vec2 at) {
	return step(0.5, texture(shapes, at / vec2(textureSize(shapes, 0))).a);
}

// The shapes, with the edge that hangs under them.
float body(vec2 at) {
	float found = 0.0;
	for (int down = 0; down <= DEPTH; down++) {
		found = max(found, cover(at - vec2(0.0, float(down))));
	}
	return found;
}

float halo(vec2 at) {
	float sum = 0.0;
	for (int tap = 0; tap < GLOW_SAMPLES; tap++) {
		float angle = float(tap) * GOLDEN_ANGLE;
		float reach = GLOW_REACH * sqrt((float(tap) + 0.5) / float(GLOW_SAMPLES));
		sum += cover(at + vec2(cos(angle), sin(angle)) * reach - vec2(0.0, 1.0));
	}
	return sum / float(GLOW_SAMPLES);
}

void fragment() {
	vec2 at = floor(UV / TEXTURE_PIXEL_SIZE) + 0.5;
	vec2 right = vec2(1.0, 0.0);
	if (cover(at) > 0.0) {
		vec3 face = texture(shapes, at * TEXTURE_PIXEL_SIZE).rgb;
		float shaded = 1.0 - cover(at + right) * cover(at + right.yx);
		float lit = max(1.0 - cover(at - right.yx), step(abs(at.x + at.y * 0.5 - glint), 4.0));
		COLOR = vec4(mix(face * mix(vec3(1.0), vec3(0.84, 0.66, 0.8), shaded), vec3(1.0), lit * 0.7), 1.0);
	} else if (body(at) > 0.0) {
		COLOR = vec4(edge_colour, 1.0);
	} else if (body(at - right) + body(at + right) + body(at - right.yx) + body(at + right.yx) > 0.0) {
		COLOR = vec4(ink, 1.0);
	} else {
		COLOR = vec4(glow.rgb, glow.a * halo(at));
	}
}
