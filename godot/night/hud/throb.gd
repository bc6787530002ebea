class_name Throb
## How the HUD draws the eye: in time with the music, and as gently as the settings ask.


## From 1 on the beat down toward 0. With no flashes or no motion wanted, it holds still.
static func on(beat: float) -> float:
	var depth: float = 0.0 if Settings.reduced_motion else Settings.flash
	return 1.0 - fposmod(beat, 1.0) * depth
