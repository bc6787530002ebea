//! Small lettering for sheets.

use glam::IVec2;

use super::Picture;

/// The room that one letter takes.
pub(super) const LETTER: IVec2 = IVec2::new(4, 7);

const COLOUR: [u8; 3] = [0xd8, 0xdc, 0xd0];
const ALPHABET: &str = "0123456789abcdefghijklmnopqrstuvwxyz/_-";

/// Three pixels by five: each octal digit is a row.
const SHAPES: [u16; 39] = [
    0o75557, 0o26227, 0o71747, 0o71317, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717,
    0o25755, 0o65656, 0o34443, 0o65556, 0o74647, 0o74644, 0o34553, 0o55755, 0o72227, 0o11152,
    0o55655, 0o44447, 0o57755, 0o65555, 0o25552, 0o65644, 0o25573, 0o65655, 0o34216, 0o72222,
    0o55557, 0o55552, 0o55775, 0o55255, 0o55222, 0o71247, 0o11244, 0o00007, 0o00700,
];

impl Picture {
    /// Writes `text` with its top left at `corner`.
    pub(super) fn write(&mut self, text: &str, corner: IVec2) {
        for (column, letter) in (0..).zip(text.chars()) {
            let shape = ALPHABET.find(letter).map_or(0, |index| SHAPES[index]);
            for dot in (0..15).filter(|dot| shape >> (14 - dot) & 1 == 1) {
                let within = IVec2::new(column * LETTER.x + dot % 3, dot / 3);
                self.set(corner + within, COLOUR);
            }
        }
    }
}
