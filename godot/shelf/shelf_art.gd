class_name ShelfArt
## The shelf's baked pictures. Each is an odd number of pixels square, with its pivot in the middle.

const PATH: String = "res://assets/baked/shelf/%s.png"


static func picture(picture_name: String) -> Texture2D:
	return load(PATH % picture_name)


## From a picture's pivot to its top left corner.
static func corner(texture: Texture2D) -> Vector2:
	return -(texture.get_size() / 2.0).floor()


static func draw(canvas: CanvasItem, texture: Texture2D, pivot: Vector2) -> void:
	canvas.draw_texture(texture, pivot + corner(texture))
