- name: The Grove
  kind: story
  color: spirit
  icon: tree
  scene: forest
  ordered: Sanctuary
  ordered_prompt: What cannot follow you in among these trees?
  mirrored: Overgrowth
  mirrored_prompt: What has taken root overnight, and what is it feeding on?

- name: The Moon
  kind: story
  color: spirit
  icon: moon
  scene: space
  ordered: Intuition
  ordered_prompt: You have no reason to trust this feeling. What does it say?
  mirrored: The Change
  mirrored_prompt: Who is not themselves after dark?

- name: The Sun
  kind: story
  color: spirit
  icon: sun
  scene: day
  ordered: Joy
  ordered_prompt: What goes so right that everyone laughs out loud?
  mirrored: The Glare
  mirrored_prompt: Everyone here is happy. What are they refusing to see?

- name: The Star
  kind: story
  color: spirit
  icon: star
  scene: night
  ordered: Hope
  ordered_prompt: What far-off light tells you that you are not alone?
  mirrored: The Careless Wish
  mirrored_prompt: Who got exactly what they asked for?

- name: The Ghost
  kind: story
  color: spirit
  icon: ghost
  scene: night
  ordered: Remembrance
  ordered_prompt: Who comes back to help you one last time?
  mirrored: The Haunting
  mirrored_prompt: What was left unfinished here, and who is blamed for it?

- name: The Seed
  kind: story
  color: spirit
  icon: seedling
  scene: day
  ordered: A Beginning
  ordered_prompt: Which small kindness, long forgotten, has begun to grow?
  mirrored: Blight
  mirrored_prompt: Nothing grows in this one spot. What lies under it?

- name: The Dove
  kind: story
  color: spirit
  icon: dove
  scene: day
  ordered: Peace
  ordered_prompt: Which enemy lowers their guard first, and why?
  mirrored: The Broken Truce
  mirrored_prompt: They came with open hands. What gives them away?

- name: The Bell
  kind: story
  color: spirit
  icon: bell
  scene: city
  ordered: The Summons
  ordered_prompt: You call for help. Who is the last person you expected?
  mirrored: The Knell
  mirrored_prompt: It rings by itself, once for each of you but one. Who?

- name: The Tide
  kind: story
  color: spirit
  icon: water
  scene: sea
  ordered: Return
  ordered_prompt: What comes back that you had given up for lost?
  mirrored: The Undertow
  mirrored_prompt: Which old grief pulls someone out of reach?

- name: The Comet
  kind: story
  color: spirit
  icon: meteor
  scene: space
  ordered: The Sign
  ordered_prompt: The whole town looks up. What do they all understand?
  mirrored: The Ill Omen
  mirrored_prompt: Something fell last night. Why will nobody speak of it?

- name: The Chalice
  kind: story
  color: spirit
  icon: wine-glass
  scene: ruins
  ordered: Communion
  ordered_prompt: What do you share that turns strangers into friends?
  mirrored: Temptation
  mirrored_prompt: You are offered the thing you want most. By whom?

- name: The Shrine
  kind: story
  color: spirit
  icon: torii-gate
  scene: mountains
  ordered: Blessing
  ordered_prompt: What do you leave as an offering, and what answers?
  mirrored: Desecration
  mirrored_prompt: What was taken from this place, and what did it hold back?

- name: The Cat
  kind: story
  color: spirit
  icon: cat
  scene: city
  ordered: Another Life
  ordered_prompt: That should have been the end of you. Why wasn’t it?
  mirrored: Bad Luck
  mirrored_prompt: What is the cat staring at, just over your shoulder?

- name: The Skull
  kind: story
  color: spirit
  icon: skull
  scene: dunes
  ordered: Letting Go
  ordered_prompt: What ends here, gently, so that something else can start?
  mirrored: The Unquiet
  mirrored_prompt: What ought to have died, and has refused?

- name: The Wind
  kind: story
  color: spirit
  icon: wind
  scene: hills
  ordered: Freedom
  ordered_prompt: What lifts from your shoulders and blows away?
  mirrored: Whispers
  mirrored_prompt: Whose voice is on the wind, and what does it urge?

- name: The Dream
  kind: story
  color: spirit
  icon: cloud-moon
  scene: space
  ordered: Revelation
  ordered_prompt: You all dreamed of the same place. What waits there?
  mirrored: The Nightmare
  mirrored_prompt: You wake up. What has come back with you?

- name: The Frost
  kind: story
  color: spirit
  icon: snowflake
  scene: mountains
  ordered: Calm
  ordered_prompt: For one breath, the world stands still. What do you notice?
  mirrored: The Cold Heart
  mirrored_prompt: Who looks at you as if they had never loved you?

- name: The Ring
  kind: story
  color: spirit
  icon: ring
  scene: hills
  ordered: The Vow
  ordered_prompt: Who keeps their word, though it costs them dearly?
  mirrored: Betrayal
  mirrored_prompt: Who has promised the same thing to the other side?

- name: The Toad
  kind: story
  color: spirit
  icon: frog
  scene: forest
  ordered: Hidden Grace
  ordered_prompt: Which wretched creature is much more than it seems?
  mirrored: The Glamour
  mirrored_prompt: The beauty slips for an instant. What is underneath?

- name: The Rainbow
  kind: story
  color: spirit
  icon: rainbow
  scene: day
  ordered: Forgiveness
  ordered_prompt: Who says sorry at last, and what does it mend?
  mirrored: The Mirage
  mirrored_prompt: Safety looks so close. Why does it never get nearer?
