- name: The Warrior
  kind: aspect
  color: body
  icon: shield-halved
  scene: ruins
  ordered: Courage
  ordered_prompt: Who is standing behind you, and what will you not let past?
  mirrored: Bloodlust
  mirrored_prompt: The fight is over. Who has not stopped fighting?

- name: The Hunter
  kind: aspect
  color: body
  icon: bullseye
  scene: forest
  ordered: Pursuit
  ordered_prompt: What small sign shows you which way it went?
  mirrored: The Hunted
  mirrored_prompt: When did the tracks begin to circle behind you?

- name: The Smith
  kind: aspect
  color: body
  icon: hammer
  scene: cave
  ordered: Craft
  ordered_prompt: What can you make from the things in this room?
  mirrored: The Flaw
  mirrored_prompt: Something well made is about to break. Who hid the crack?

- name: The Wanderer
  kind: aspect
  color: body
  icon: person-hiking
  scene: mountains
  ordered: The Open Road
  ordered_prompt: You have been here before. What do you know that the locals don’t?
  mirrored: Exile
  mirrored_prompt: Where can you never go back to, and who has come from there?

- name: The Healer
  kind: aspect
  color: body
  icon: mortar-pestle
  scene: hills
  ordered: Mending
  ordered_prompt: Who is hurt worse than they admit, and what will help?
  mirrored: The Bitter Cure
  mirrored_prompt: The remedy works. What does it take in payment?

- name: The Thief
  kind: aspect
  color: body
  icon: mask
  scene: night
  ordered: Light Fingers
  ordered_prompt: What is in your pocket that wasn’t there a moment ago?
  mirrored: Caught Out
  mirrored_prompt: Who saw what you did, and what do they want for their silence?

- name: The Scholar
  kind: aspect
  color: mind
  icon: book-open
  scene: ruins
  ordered: Learning
  ordered_prompt: You once read about this. What did the footnote say?
  mirrored: Dogma
  mirrored_prompt: Everyone knows one thing about this place. How is it wrong?

- name: The Detective
  kind: aspect
  color: mind
  icon: magnifying-glass
  scene: city
  ordered: The Clue
  ordered_prompt: Which detail in this scene does not belong?
  mirrored: The Wrong Suspect
  mirrored_prompt: All the evidence points to a friend. Who arranged it?

- name: The Inventor
  kind: aspect
  color: mind
  icon: gears
  scene: city
  ordered: Ingenuity
  ordered_prompt: It has never been tried. Why might it just work?
  mirrored: The Runaway Engine
  mirrored_prompt: What did you start that you can no longer switch off?

- name: The Judge
  kind: aspect
  color: mind
  icon: scale-balanced
  scene: ruins
  ordered: Fairness
  ordered_prompt: Two sides ask you to decide. What does each deserve?
  mirrored: The Rigged Scale
  mirrored_prompt: Who settled the verdict before anyone had spoken?

- name: The Strategist
  kind: aspect
  color: mind
  icon: chess-knight
  scene: hills
  ordered: Foresight
  ordered_prompt: What did you put in place yesterday, just in case?
  mirrored: The Pawn
  mirrored_prompt: Whose plan have you been following all along?

- name: The Navigator
  kind: aspect
  color: mind
  icon: compass
  scene: sea
  ordered: True Bearing
  ordered_prompt: By what landmark do you know the way from here?
  mirrored: Adrift
  mirrored_prompt: You have passed this spot three times. What is different now?

- name: The Mystic
  kind: aspect
  color: spirit
  icon: hamsa
  scene: dunes
  ordered: Second Sight
  ordered_prompt: What do you see here that nobody else can?
  mirrored: The False Vision
  mirrored_prompt: Who has been sending you these dreams?

- name: The Bard
  kind: aspect
  color: spirit
  icon: guitar
  scene: hills
  ordered: The Right Song
  ordered_prompt: Which old tune makes a stranger stop and listen?
  mirrored: Discord
  mirrored_prompt: What is everyone humming, and why can’t they stop?

- name: The Witch
  kind: aspect
  color: spirit
  icon: hat-wizard
  scene: night
  ordered: Old Ways
  ordered_prompt: What did your grandmother say to do on a night like this?
  mirrored: The Curse
  mirrored_prompt: Which words, spoken in anger, are coming true?

- name: The Child
  kind: aspect
  color: spirit
  icon: child-reaching
  scene: clouds
  ordered: Wonder
  ordered_prompt: What simple question has no grown-up thought to ask?
  mirrored: Lost Innocence
  mirrored_prompt: Who is far too young to know what they have just told you?

- name: The Hermit
  kind: aspect
  color: spirit
  icon: campground
  scene: mountains
  ordered: Stillness
  ordered_prompt: When everything falls quiet, what can you finally hear?
  mirrored: Loneliness
  mirrored_prompt: Who has been alone so long that they won’t let you leave?

- name: The Fool
  kind: aspect
  color: spirit
  icon: masks-theater
  scene: city
  ordered: Lucky Folly
  ordered_prompt: Which blunder turns out to be exactly the right move?
  mirrored: The Cruel Joke
  mirrored_prompt: Everyone is laughing. Why does one of them look terrified?
