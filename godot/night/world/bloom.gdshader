// Keeps what is bright in the world and blurs it, at a quarter of its size.
shader_type canvas_item;

uniform float threshold : hint_range(0.0, 0.99) = 0.7;
// In art pixels.
uniform float reach : hint_range(1.0, 40.0) = 11.0;

const int TAPS = 28;
const float GOLDEN_ANGLE = 2.39996;

void fragment() {
	vec3 sum = vec3(0.0);
	float total = 0.0;
	for (int tap = 0; tap < TAPS; tap++) {
		float share = (float(tap) + 0.5) / float(TAPS);
		vec2 way = vec2(cos(float(tap) * GOLDEN_ANGLE), sin(float(tap) * GOLDEN_ANGLE));
		vec3 colour = texture(TEXTURE, UV + way * share * reach * TEXTURE_PIXEL_SIZE).rgb;
		float weight = 1.2 - share;
		sum += colour * smoothstep(threshold, 1.0, max(colour.r, max(colour.g, colour.b))) * weight;
		total += weight;
	}
	COLOR = vec4(sum / total, 1.0);
}
