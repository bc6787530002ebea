// Sprites with the sunrise behind them: warm along their tops, and with their neon lit.
shader_type canvas_item;

uniform vec3 shade : source_color = vec3(1.0, 0.93, 0.94);
uniform vec3 rim : source_color = vec3(1.0, 0.85, 0.55);
uniform vec3 neon : source_color = vec3(1.0, 0.35, 0.8);

void fragment() {
	vec4 pixel = texture(TEXTURE, UV);
	// A cutout's glowing pixels are a shade short of opaque, and its neon ones are grey too.
	if (pixel.a > 0.5 && pixel.a < 0.998) {
		COLOR.rgb *= abs(pixel.r - pixel.b) < 0.02 ? neon : vec3(1.0);
	} else {
		vec2 up = vec2(0.0, TEXTURE_PIXEL_SIZE.y);
		// The outline stays dark, and the light is just within it. A plain box has no pixels to look at.
		float above = step(0.5, texture(TEXTURE, UV - up).a) * step(up.y, UV.y);
		float beyond = step(0.5, texture(TEXTURE, UV - up * 2.0).a) * step(up.y * 2.0, UV.y);
		float edge = above * (1.0 - beyond);
		COLOR.rgb = up.y < 0.2 ? mix(COLOR.rgb * shade, rim, edge * 0.6) : COLOR.rgb;
	}
}
