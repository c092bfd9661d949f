from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.render.faces.geometry import MM
from cardwright.render.sheets.lattice import Cut
from cardwright.render.sheets.packing import Packer, flat_frames, folded_frames
from cardwright.render.sheets.paper import Setup

LENGTHS = st.floats(5 * MM, 290 * MM)
CUTS = st.builds(Cut, LENGTHS, LENGTHS, st.sampled_from(["rectangle", "circle", "hexagon"]))


@settings(max_examples=150)
@given(
    groups=st.dictionaries(CUTS, st.integers(1, 40), max_size=5),
    paper=st.sampled_from(["a4", "letter"]),
    frames=st.sampled_from([flat_frames, folded_frames]),
    bleed=st.floats(0, 10 * MM),
)
def test_any_mix_is_placed_once_within_the_room_and_blocks_keep_apart(groups, paper, frames, bleed):
    packer = Packer(frames(Setup(paper), 6 * MM), bleed)
    pieces = {cut: [(cut, n) for n in range(count)] for cut, count in groups.items() if packer.fits(cut)}
    for cut, group in pieces.items():
        packer.add(cut, group)
    sheets = packer.sheets()
    placed = [piece for sheet in sheets for piece, _ in sheet.placed]
    assert sorted(placed) == sorted(piece for group in pieces.values() for piece in group)
    for sheet in sheets:
        room = sheet.frame.room.grown(0.001)
        for (cut, _), (x, y, angle) in sheet.placed:
            across, up = (length / 2 + bleed for length in (cut[1::-1] if angle else cut[:2]))
            assert room.left <= x - across and x + across <= room.right
            assert room.bottom <= y - up and y + up <= room.top
        for index, a in enumerate(block.bounds for block in sheet.blocks):
            for b in (block.bounds for block in sheet.blocks[:index]):
                assert max(a.left - b.right, b.left - a.right, a.bottom - b.top, b.bottom - a.top) > 4 * MM
