format: 1
name: Dusk
main: {L-011: 3, Lamplighter: 3, Soot: 3, Snuff: 3, Draught: 3, Shutter: 3}
life: [Wick, 1x Glass, Hook x1]
