captain: [Ada]
crew: {Cook: 3, Gunner: 2}
