// Multiplies the room by her lamp: warm in the middle, and night in the corners.
shader_type canvas_item;
render_mode blend_mul;

uniform vec3 lamp : source_color = vec3(1.0, 0.93, 0.86);
uniform vec3 dusk : source_color = vec3(0.36, 0.3, 0.56);
uniform vec2 centre = vec2(0.42, 0.48);

const float BANDS = 9.0;

varying vec2 place;

void vertex() {
	place = VERTEX;
}

void fragment() {
	vec2 pixel = floor(place);
	float chequer = mod(pixel.x + pixel.y, 2.0);
	float darkness = smoothstep(0.15, 0.75, distance(UV, centre));
	COLOR = vec4(mix(lamp, dusk, floor(darkness * BANDS + chequer * 0.3) / BANDS), 1.0);
}
