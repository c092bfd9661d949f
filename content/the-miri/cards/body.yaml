- name: The Weapon
  kind: story
  color: body
  icon: bomb
  scene: ruins
  ordered: Readiness
  ordered_prompt: What lies within reach that would even the odds?
  mirrored: Backfire
  mirrored_prompt: Who is holding your own weapon, and how did they get it?

- name: The Flame
  kind: story
  color: body
  icon: fire
  scene: night
  ordered: Warmth
  ordered_prompt: Who makes room for you at their fire?
  mirrored: Wildfire
  mirrored_prompt: You smell smoke. What is between you and the way out?

- name: The Mountain
  kind: story
  color: body
  icon: mountain
  scene: clouds
  ordered: The Summit
  ordered_prompt: The climb is over. What can you see from up here?
  mirrored: The Avalanche
  mirrored_prompt: What has been piling up for years, and what sets it loose?

- name: The Steed
  kind: story
  color: body
  icon: horse
  scene: dunes
  ordered: Swiftness
  ordered_prompt: What arrives just in time to carry you away?
  mirrored: The Bolt
  mirrored_prompt: You are moving fast and nobody is steering. Towards what?

- name: The Feast
  kind: story
  color: body
  icon: wheat-awn
  scene: day
  ordered: Plenty
  ordered_prompt: Who has laid a place for you, and what is being celebrated?
  mirrored: Hunger
  mirrored_prompt: They eat and eat and are never full. When did it begin?

- name: The Tower
  kind: story
  color: body
  icon: chess-rook
  scene: mountains
  ordered: Refuge
  ordered_prompt: Which walls will hold until morning?
  mirrored: The Siege
  mirrored_prompt: The doors are barred. What is already inside?

- name: The Bridge
  kind: story
  color: body
  icon: bridge
  scene: sea
  ordered: The Crossing
  ordered_prompt: Who is waving to you from the other side?
  mirrored: The Toll
  mirrored_prompt: You may cross, but one thing stays behind. What is it?

- name: The Hound
  kind: story
  color: body
  icon: dog
  scene: hills
  ordered: Loyalty
  ordered_prompt: Who has followed you all this way without being asked?
  mirrored: The Pack
  mirrored_prompt: Something has your scent. How many of them are there?

- name: The Storm
  kind: story
  color: body
  icon: cloud-bolt
  scene: sea
  ordered: Release
  ordered_prompt: The weather breaks at last. What does the rain uncover?
  mirrored: Havoc
  mirrored_prompt: The lights go out. Who is missing when they come back on?

- name: The Anchor
  kind: story
  color: body
  icon: anchor
  scene: sea
  ordered: Holding Fast
  ordered_prompt: While everything else is swept away, what do you cling to?
  mirrored: Dead Weight
  mirrored_prompt: What must you cut loose before it drags you under?

- name: The Chain
  kind: story
  color: body
  icon: link
  scene: cave
  ordered: The Bond
  ordered_prompt: Who catches your wrist just as you slip?
  mirrored: Captivity
  mirrored_prompt: Who is kept here, and why do they beg you not to free them?

- name: The Coin
  kind: story
  color: body
  icon: coins
  scene: city
  ordered: Fortune
  ordered_prompt: What turns out to be worth far more than it looks?
  mirrored: The Debt
  mirrored_prompt: Someone has come to collect. What did you promise them?

- name: The Dragon
  kind: story
  color: body
  icon: dragon
  scene: mountains
  ordered: Might
  ordered_prompt: What great power wakes, and takes your side?
  mirrored: The Hoard
  mirrored_prompt: It has everything, except one thing that you carry. What?

- name: The Hearth
  kind: story
  color: body
  icon: house-chimney
  scene: hills
  ordered: Home
  ordered_prompt: Whose door is always open to you, at any hour?
  mirrored: The Empty House
  mirrored_prompt: The kettle is still warm. Where has everybody gone?

- name: The Ship
  kind: story
  color: body
  icon: sailboat
  scene: sea
  ordered: Departure
  ordered_prompt: Who offers you passage, with no questions asked?
  mirrored: The Wreck
  mirrored_prompt: What has washed ashore, and whose name is on it?

- name: The Swarm
  kind: story
  color: body
  icon: locust
  scene: dunes
  ordered: Many Hands
  ordered_prompt: Which small, overlooked helpers turn out in their hundreds?
  mirrored: Infestation
  mirrored_prompt: What is that sound inside the walls?

- name: The Bone
  kind: story
  color: body
  icon: bone
  scene: dunes
  ordered: What Endures
  ordered_prompt: What do the remains tell you about how to survive?
  mirrored: Decay
  mirrored_prompt: What looks solid, but crumbles at your touch?

- name: The Trail
  kind: story
  color: body
  icon: shoe-prints
  scene: forest
  ordered: Fresh Tracks
  ordered_prompt: Someone came this way, and left you a sign. What is it?
  mirrored: The Ambush
  mirrored_prompt: The footprints simply stop. What is above you?

- name: The Heart
  kind: story
  color: body
  icon: heart-pulse
  scene: mountains
  ordered: Second Wind
  ordered_prompt: You have nothing left. For whom do you get up anyway?
  mirrored: The Old Wound
  mirrored_prompt: Which injury chooses this moment to come back?

- name: The Volcano
  kind: story
  color: body
  icon: volcano
  scene: sea
  ordered: Upheaval
  ordered_prompt: The ground shifts. What new way does it open?
  mirrored: Eruption
  mirrored_prompt: Who has kept their temper for too long?
