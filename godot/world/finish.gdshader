// The finished picture at screen size: hard art pixels, with soft bloom and a vignette.
shader_type canvas_item;

uniform sampler2D bloom : filter_linear, repeat_disable;
uniform float bloom_strength : hint_range(0.0, 2.0) = 0.7;
uniform float vignette : hint_range(0.0, 1.0) = 0.4;
// How red the edges are, just after she is hurt.
uniform float hurt : hint_range(0.0, 1.0) = 0.0;

void fragment() {
	vec3 colour = COLOR.rgb;
	// Darks lean to cold blue, and brights keep their colour.
	float brightness = dot(colour, vec3(0.3, 0.55, 0.15));
	colour = mix(colour, brightness * vec3(0.78, 0.92, 1.45), 0.3 * (1.0 - smoothstep(0.05, 0.4, brightness)));
	vec3 glow = texture(bloom, UV).rgb * bloom_strength;
	colour += glow * (1.0 - colour);
	float edge = smoothstep(0.35, 0.85, length(UV - 0.5));
	colour = mix(colour * (1.0 - vignette * edge), vec3(0.75, 0.05, 0.15), hurt * edge * 0.7);
	COLOR = vec4(colour, 1.0);
}
