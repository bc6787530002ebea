// Pixel art at any scale: texels keep hard edges, blended over just one pixel of the screen.
shader_type canvas_item;

void fragment() {
	vec2 texel = UV / TEXTURE_PIXEL_SIZE;
	vec2 seam = floor(texel + 0.5);
	vec2 blended = seam + clamp((texel - seam) / fwidth(texel), -0.5, 0.5);
	COLOR = texture(TEXTURE, blended * TEXTURE_PIXEL_SIZE);
}
