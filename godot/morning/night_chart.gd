class_name NightChart
extends VBoxContainer
## The night from left to right, as one strip for each thing that rose and fell.

@onready var _end: Label = %End


func show_night(night: Night) -> void:
	var readings: Dictionary = night.readings()
	for strip: Node in get_children():
		if strip is ChartStrip:
			strip.show_line(readings[strip.line])
	_end.text = Words.minutes(night.seconds())
