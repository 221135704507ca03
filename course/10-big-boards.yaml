id: big-boards
title: The big boards
about: The same rules, with room for several fights at once.
lessons:
  - id: game-13
    title: A game on 13×13
    prepares: [7]
    game:
      say: Your four stones hold the corners. Extend along the sides, and do not follow White everywhere.
      size: 13
      opponent: easy
      handicap: 4
      komi: 0.5

  - id: game-19
    title: Your first 19×19 game
    game:
      say: This is the full board, and it takes about half an hour. The game is kept if you leave.
      size: 19
      opponent: easy
      handicap: 6
      komi: 0.5
