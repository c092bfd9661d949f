- name: The Key
  kind: story
  color: mind
  icon: key
  scene: ruins
  ordered: Access
  ordered_prompt: What opens for you that has been shut for years?
  mirrored: Locked In
  mirrored_prompt: You hear the bolt slide home. Who is on the other side?

- name: The Map
  kind: story
  color: mind
  icon: map
  scene: dunes
  ordered: The Way
  ordered_prompt: Which shortcut is marked in someone else’s handwriting?
  mirrored: The Blank Space
  mirrored_prompt: Why has this place been left off every map?

- name: The Hourglass
  kind: story
  color: mind
  icon: hourglass-half
  scene: dunes
  ordered: The Right Moment
  ordered_prompt: You have one minute more than you thought. How do you use it?
  mirrored: Too Late
  mirrored_prompt: What happened here just before you arrived?

- name: The Letter
  kind: story
  color: mind
  icon: envelope
  scene: city
  ordered: Good News
  ordered_prompt: Who writes after a long silence, and what do they offer?
  mirrored: The Forgery
  mirrored_prompt: It is in your handwriting. Why don’t you remember it?

- name: The Door
  kind: story
  color: mind
  icon: door-open
  scene: ruins
  ordered: Opportunity
  ordered_prompt: Where does the door that wasn’t here yesterday lead?
  mirrored: The Intruder
  mirrored_prompt: You left it open for only a moment. What came through?

- name: The Puzzle
  kind: story
  color: mind
  icon: puzzle-piece
  scene: ruins
  ordered: It Fits
  ordered_prompt: Which two odd events are really the same event?
  mirrored: The Missing Piece
  mirrored_prompt: What has one of you been leaving out of the story?

- name: The Crown
  kind: story
  color: mind
  icon: crown
  scene: city
  ordered: Authority
  ordered_prompt: Who has the power to help, and finally believes you?
  mirrored: Tyranny
  mirrored_prompt: What new rule is announced, and who hurries to obey?

- name: The Web
  kind: story
  color: mind
  icon: spider
  scene: cave
  ordered: Connections
  ordered_prompt: You know someone who knows someone. Who are they?
  mirrored: The Snare
  mirrored_prompt: Which small favour was the first thread of the trap?

- name: The Raven
  kind: story
  color: mind
  icon: crow
  scene: forest
  ordered: The Warning
  ordered_prompt: Who brings word of the danger while there is still time?
  mirrored: Rumour
  mirrored_prompt: What are people saying about you, and who started it?

- name: The Elixir
  kind: story
  color: mind
  icon: flask
  scene: cave
  ordered: Discovery
  ordered_prompt: The experiment goes wrong in a useful way. How?
  mirrored: Poison
  mirrored_prompt: Who has not touched their drink?

- name: The Signal
  kind: story
  color: mind
  icon: tower-broadcast
  scene: mountains
  ordered: Contact
  ordered_prompt: A voice comes through the static. What does it tell you?
  mirrored: Interference
  mirrored_prompt: Every speaker in town repeats one word. Which?

- name: The Dice
  kind: story
  color: mind
  icon: dice
  scene: city
  ordered: The Long Shot
  ordered_prompt: What absurd coincidence falls in your favour?
  mirrored: The Fixed Game
  mirrored_prompt: You keep winning. Who wants you to stay at the table?

- name: The Scroll
  kind: story
  color: mind
  icon: scroll
  scene: ruins
  ordered: The Agreement
  ordered_prompt: Which forgotten promise is still binding?
  mirrored: The Small Print
  mirrored_prompt: What did you agree to without reading to the end?

- name: The Crossroads
  kind: story
  color: mind
  icon: signs-post
  scene: hills
  ordered: A Clear Choice
  ordered_prompt: Two ways lie open. What makes you sure of one?
  mirrored: Misdirection
  mirrored_prompt: Who turned the signs around, and where do they want you?

- name: The Stranger
  kind: story
  color: mind
  icon: user-secret
  scene: city
  ordered: The Informant
  ordered_prompt: Who slides into the next seat, knowing your name?
  mirrored: The Watcher
  mirrored_prompt: Who is in the background of every photograph?

- name: The Spark
  kind: story
  color: mind
  icon: lightbulb
  scene: clouds
  ordered: Inspiration
  ordered_prompt: Which idle remark gives you the whole answer?
  mirrored: Obsession
  mirrored_prompt: Who has not slept since the idea came to them?

- name: The Archive
  kind: story
  color: mind
  icon: building-columns
  scene: hills
  ordered: The Record
  ordered_prompt: This has happened before. How was it stopped?
  mirrored: Erasure
  mirrored_prompt: Whose name has been cut out of every page?

- name: The Machine
  kind: story
  color: mind
  icon: robot
  scene: city
  ordered: Precision
  ordered_prompt: Which old device hums into life and does just what you need?
  mirrored: Cold Logic
  mirrored_prompt: It is only following its orders. What were they?

- name: The Labyrinth
  kind: story
  color: mind
  icon: dungeon
  scene: cave
  ordered: The Pattern
  ordered_prompt: Seen from above, what shape do all the wrong turns make?
  mirrored: Bewilderment
  mirrored_prompt: The corridor is longer than the building. What is at its end?

- name: The Lens
  kind: story
  color: mind
  icon: glasses
  scene: clouds
  ordered: Clarity
  ordered_prompt: Look again, closely. What was there the whole time?
  mirrored: Distortion
  mirrored_prompt: Each of you sees something different. Who is right?
