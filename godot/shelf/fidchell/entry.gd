extends ShelfEntry

## Translated.
const BEATEN: Array[String] = [
	"King against raiders",
	"Easy computer beaten",
	"Fair computer beaten",
	"Hard computer beaten",
]


func has_prize(store: ShelfStore) -> bool:
	return BoardProgress.of(store).has_fidchell_prize()


func progress_line(store: ShelfStore) -> String:
	return tr(BEATEN[BoardProgress.of(store).strengths_mastered()])


func prize_line(store: ShelfStore) -> String:
	return tr("The spear is yours") if has_prize(store) else tr("Win on Fair to earn a spear")
