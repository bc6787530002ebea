// Keeps what is bright and vivid in the world and blurs it, at a quarter of its size.
shader_type canvas_item;

uniform float threshold : hint_range(0.0, 0.99) = 0.8;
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
		float value = max(colour.r, max(colour.g, colour.b));
		// Pale coats and white rims do not glow, or they would wash out their own lines.
		float vividness = smoothstep(0.3, 0.65, value - min(colour.r, min(colour.g, colour.b)));
		sum += colour * smoothstep(threshold, 1.0, value) * vividness * weight;
		total += weight;
	}
	COLOR = vec4(sum / total, 1.0);
}
