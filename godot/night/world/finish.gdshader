// The finished picture at screen size: hard art pixels, with tilt-shift, grade, bloom and vignette.
shader_type canvas_item;

uniform sampler2D picture : filter_linear, repeat_disable;
uniform sampler2D bloom : filter_linear, repeat_disable;
uniform float bloom_strength : hint_range(0.0, 2.0) = 0.5;
uniform float vignette : hint_range(0.0, 1.0) = 0.38;
uniform float contrast : hint_range(0.0, 1.0) = 0.4;
// The player's gamma. Above 1 it lifts the darks, and leaves white as it is.
uniform float gamma : hint_range(0.8, 1.6) = 1.0;
// How red the edges are, just after she is hurt.
uniform float hurt : hint_range(0.0, 1.0) = 0.0;
// The share of the picture's height that is sharp, and the blur at its edges in art pixels.
uniform float sharp_band : hint_range(0.0, 1.0) = 0.4;
uniform float blur : hint_range(0.0, 4.0) = 1.5;

// Hard pixels from a smooth texture. While a zoom moves, their edges blend rather than crawl.
vec3 crisp(vec2 pixel, vec2 pixel_size) {
	vec2 seam = floor(pixel + 0.5);
	vec2 onto_pixel = clamp((pixel - seam) / fwidth(pixel), -0.5, 0.5);
	return textureLod(picture, (seam + onto_pixel) * pixel_size, 0.0).rgb;
}

vec3 blurred(vec2 place, vec2 reach) {
	vec2 turned = vec2(-0.4, 0.9) * reach;
	vec2 across = vec2(0.9, 0.4) * reach;
	vec3 sum = textureLod(picture, place + turned, 0.0).rgb + textureLod(picture, place - turned, 0.0).rgb;
	sum += textureLod(picture, place + across, 0.0).rgb + textureLod(picture, place - across, 0.0).rgb;
	return sum / 4.0;
}

// Darks lean to cold blue, and brights keep their colour.
vec3 graded(vec3 colour) {
	float brightness = dot(colour, vec3(0.3, 0.55, 0.15));
	colour = mix(colour, brightness * vec3(0.7, 0.9, 1.65), 0.3 * (1.0 - smoothstep(0.05, 0.34, brightness)));
	colour = mix(colour, smoothstep(-0.12, 0.85, colour), contrast);
	// Nothing is pure black.
	return colour + vec3(0.02, 0.022, 0.06) * (1.0 - smoothstep(0.0, 0.25, brightness));
}

void fragment() {
	vec3 colour = crisp(UV / TEXTURE_PIXEL_SIZE, TEXTURE_PIXEL_SIZE);
	float softness = smoothstep(sharp_band, 1.15, abs(UV.y * 2.0 - 1.0));
	if (softness * blur > 0.0) {
		vec3 soft = blurred(UV, TEXTURE_PIXEL_SIZE * softness * blur);
		colour = mix(colour, soft, min(softness * 1.6, 0.8));
	}
	colour = graded(colour);
	colour += texture(bloom, UV).rgb * bloom_strength * (1.0 - colour);
	float edge = smoothstep(0.35, 0.85, length(UV - 0.5));
	colour = mix(colour * (1.0 - vignette * edge), vec3(0.75, 0.05, 0.15), hurt * edge * 0.7);
	COLOR = vec4(pow(max(colour, 0.0), vec3(1.0 / gamma)), 1.0);
}
