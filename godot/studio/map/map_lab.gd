@tool
class_name MapLab
extends Lab
## Shows the island of any seed, and lists its areas in the order of the waves.

const COLUMNS: PackedStringArray = ["Wave", "Area", "Animals", "Legend dreams of"]

var night: Night

var _is_framed: bool = false

@onready var chart: IslandChart = %Chart
@onready var seed_field: LineEdit = %Seed
@onready var areas: Tree = %Areas
@onready var _summary: Label = %Summary
@onready var _layers: Container = %Layers
@onready var _frame: WorldFrame = %Frame


func _ready() -> void:
	for column: int in COLUMNS.size():
		areas.set_column_title(column, COLUMNS[column])
	areas.set_column_expand(0, false)
	seed_field.text_submitted.connect(refresh.unbind(1))
	(%Another as Button).pressed.connect(_on_another)
	chart.plot_chosen.connect(_select)
	areas.item_selected.connect(_on_area_selected)
	for layer: CheckBox in _layers.get_children():
		layer.toggled.connect(_show_layers.unbind(1))
	_show_layers()


func refresh() -> void:
	night = workshop.night(seed_field.text)
	_is_framed = false
	chart.show_night(night)
	_list_areas()
	var legends: Array[Plot] = chart.plots.filter(
		func(plot: Plot) -> bool: return plot.circle_radius > 0.0
	)
	var figures: Array[int] = [chart.plots.size(), legends.size(), Survey.relics(night).size()]
	_summary.text = "%d areas, %d legends, %d relics" % figures
	_select(mini(chart.chosen, chart.plots.size() - 1))


func _list_areas() -> void:
	areas.clear()
	var root: TreeItem = areas.create_item()
	for plot: Plot in chart.plots:
		var item: TreeItem = areas.create_item(root)
		item.set_text(0, str(plot.wave))
		item.set_text(1, plot.kind)
		item.set_text(2, "%d %s" % [plot.animals, plot.species])
		item.set_text(3, plot.dream if plot.circle_radius > 0.0 else "no legend")


func _select(index: int) -> void:
	var item: TreeItem = areas.get_root().get_child(index)
	item.select(0)
	areas.scroll_to_item(item)


func _on_area_selected() -> void:
	chart.chosen = areas.get_selected().get_index()
	chart.queue_redraw()
	var stone: PackedVector2Array = [chart.plots[chart.chosen].stone]
	if _is_framed:
		_frame.look_at_places(stone)
	else:
		_frame.begin(night, stone)
		_is_framed = true


func _on_another() -> void:
	seed_field.text = str(randi() % 100000)
	refresh()


func _show_layers() -> void:
	chart.layers.clear()
	for layer: CheckBox in _layers.get_children():
		if layer.button_pressed:
			chart.layers.append(layer.name.to_lower())
	chart.queue_redraw()
