extends ScreenProbe


func pose() -> void:
	var pages: TabContainer = (game.screen as SettingsScreen).pages
	var page: Node = pages.get_node(^"Picture")
	pages.current_tab = page.get_index()
	(page.find_child("ColourBlindMarks") as SettingRow).control.grab_focus()


func facts() -> Dictionary:
	var page: Control = (game.screen as SettingsScreen).pages.get_current_tab_control()
	return {"page": page.name, "note": (part("Note") as Label).text}
