// Shows only the shape of something that she has not met.
shader_type canvas_item;

uniform vec3 colour : source_color = vec3(0.075, 0.06, 0.12);

void fragment() {
	COLOR.rgb = colour;
}
