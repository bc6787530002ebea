class_name NightChart
extends VBoxContainer
## The party from left to right, as one strip for each thing that rose and fell.

@onready var _end: Label = %End


func show_night(night: Night) -> void:
	var readings: Readings = night.readings()
	var times: PackedFloat32Array = readings.seconds
	var first: int = maxi(times.bsearch(night.seconds_waited(), false) - 1, 0)
	for child: Node in get_children():
		var strip: ChartStrip = child as ChartStrip
		if strip:
			var values: PackedFloat32Array = readings.get(strip.line)
			var full: int = night.speaker_count() if strip.line == "speakers" else 0
			strip.show_line(values.slice(first), full)
	_end.text = Words.minutes(night.seconds())
