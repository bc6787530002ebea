// Lights the bedroom in flat bands. Places are art pixels from the foot of the back wall's middle.
shader_type canvas_item;

uniform float daylight : hint_range(0.0, 1.0) = 0.0;
uniform float seconds = 0.0;
// The backdrop's corner and size. Beyond it, all is dark.
uniform vec4 room = vec4(-324.0, -262.0, 648.0, 362.0);
uniform vec3 night_air : source_color = vec3(0.44, 0.42, 0.66);
uniform vec3 morning_air : source_color = vec3(0.92, 0.8, 0.8);

const vec2 WINDOW = vec2(-38.0, -149.0);
const float WINDOW_RADIUS = 56.0;
const vec3 INK = vec3(0.086, 0.07, 0.118);
const float BANDS = 9.0;

varying vec2 place;
varying vec4 tint;

void vertex() {
	place = VERTEX;
	tint = COLOR;
}

float banded(float share) {
	return floor(clamp(share, 0.0, 1.0) * BANDS + 0.5) / BANDS;
}

float pool(vec2 at, vec2 centre, vec2 reach) {
	return banded(pow(max(1.0 - length((at - centre) / reach), 0.0), 1.3));
}

float flicker(float speed) {
	return 1.0 + 0.03 * sin(seconds * speed) + 0.02 * sin(seconds * speed * 2.7);
}

vec3 lamplight(vec2 at) {
	vec3 lamp = vec3(1.0, 0.58, 0.2) * pool(at, vec2(-109.0, -48.0), vec2(210.0, 170.0) * flicker(1.3));
	vec3 rug = vec3(0.7, 0.42, 0.36) * pool(at, vec2(0.0, 40.0), vec2(220.0, 120.0));
	vec3 brew = vec3(0.2, 0.75, 0.2) * pool(at, vec2(-276.0, 44.0), vec2(130.0, 120.0) * flicker(2.1));
	vec3 shelf = vec3(0.62, 0.3, 0.45) * pool(at, vec2(150.0, -130.0), vec2(250.0, 190.0));
	float garland = banded(1.0 - abs(at.y + 218.0) / 60.0);
	return lamp + rug + brew + shelf + vec3(0.3, 0.16, 0.2) * garland;
}

// The shaft from the window, which slants down to the rug, with its bars' shadow in it.
float shaft(vec2 at) {
	vec2 from = at - WINDOW;
	float across = abs(from.x - from.y * 0.26) / (WINDOW_RADIUS + from.y * 0.06);
	float along = from.y / 260.0;
	bool is_inside = across < 1.0 && across > 0.05 && along > 0.0;
	return is_inside && length(from) > WINDOW_RADIUS ? banded(1.0 - along) : 0.0;
}

// By night the bulbs twinkle in turn. By day the sky in the window warms.
vec3 shine(vec3 colour, vec2 at) {
	if (distance(at, WINDOW) < WINDOW_RADIUS + 2.0 && colour.b > colour.r && colour.b > 0.25) {
		float height = banded((WINDOW.y + 30.0 - at.y) / 85.0);
		return mix(colour, mix(vec3(1.0, 0.8, 0.45), vec3(0.95, 0.55, 0.7), height), daylight);
	}
	return at.y < -205.0 ? colour * (0.92 + 0.22 * sin(seconds * 2.0 - at.x * 0.06)) : colour;
}

void fragment() {
	vec4 pixel = texture(TEXTURE, UV);
	vec2 at = floor(place) + 0.5;
	vec3 beam = mix(vec3(0.3, 0.42, 0.6), vec3(0.85, 0.62, 0.3), daylight) * shaft(at);
	vec3 light = mix(night_air + lamplight(at), morning_air, daylight) + beam;
	// A cutout marks what glows by an alpha just short of 1.
	vec3 colour = pixel.a < 0.998 ? shine(pixel.rgb, at) : pixel.rgb * light + beam * 0.14;
	vec2 beyond = abs(at - room.xy - room.zw / 2.0) - room.zw / 2.0;
	float dark = banded((length(max(beyond + 30.0, 0.0))) / 90.0);
	COLOR = vec4(mix(colour * tint.rgb, INK, dark), step(0.5, pixel.a) * tint.a);
}
