extends Control
## Draws with every shader once, unseen, while the loading screen is still up. This renderer
## compiles a shader the first time that it draws with it, which in play would be a stall.

const FRAMES: int = 2
const TRIANGLE: PackedVector2Array = [Vector2.ZERO, Vector2.RIGHT, Vector2.DOWN]

## Kept for as long as the game runs, or its shaders would be let go.
@export var world_scene: PackedScene
## The shaders of every screen but the night's and those of the shelf's games.
@export var shaders: Array[Shader] = []


func _ready() -> void:
	var world: World = world_scene.instantiate()
	add_child(world)
	for batch: MultiMesh in [world.view.floor_marks, world.view.sprites, world.view.air_marks]:
		batch.instance_count = maxi(batch.instance_count, 1)
	_add_swatches()
	for _frame: int in FRAMES:
		await RenderingServer.frame_post_draw
	for child: Node in get_children():
		child.queue_free()
	hide()


## The stock shader has a variant for each kind of shape.
func _draw() -> void:
	var box: Rect2 = Rect2(Vector2.ZERO, Vector2.ONE)
	draw_rect(box, Color.WHITE)
	draw_line(Vector2.ZERO, Vector2.ONE, Color.WHITE)
	draw_colored_polygon(TRIANGLE, Color.WHITE)
	RenderingServer.canvas_item_add_nine_patch(
		get_canvas_item(), box, box, RID(), Vector2.ZERO, Vector2.ZERO
	)


func _add_swatches() -> void:
	var all: Array[Shader] = shaders.duplicate()
	for entry: ShelfEntry in Shelves.entries():
		all.append_array(entry.shaders)
	for shader: Shader in all:
		_add_swatch(shader)


func _add_swatch(shader: Shader) -> void:
	var paint: ShaderMaterial = ShaderMaterial.new()
	paint.shader = shader
	var swatch: ColorRect = ColorRect.new()
	swatch.material = paint
	swatch.size = Vector2.ONE
	add_child(swatch)
