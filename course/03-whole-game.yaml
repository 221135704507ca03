id: whole-game
title: A whole game
about: Surround more of the board than White, and know when the game is over.
lessons:
  - id: territory
    title: Territory
    prepares: [3]
    teaches:
      - word: Territory
        also: [territories]
        means: Empty points that only one side's stones surround.
    boards:
      - say: In real Go you win by holding more of the board. Empty points that only you surround are your territory, so pick one.
        find: territory
        answer: 10
        done: The edge of the board is a wall that you get for nothing.
        diagram: |
          . . X O .
          . . X O .
          . . X O .
          . . X O .
          . . X O .
      - say: You have two territories here. Pick a point in each.
        find: territory
        answer: A5 B5 A1
        diagram: |
          . . X O .
          X X X O .
          X O O O .
          X X O . .
          . X O . .
      - say: How many points of territory have you?
        ask: territory
        answer: 4
        diagram: |
          . . . . .
          O O O O .
          X X X O .
          . . X O .
          . . X O .
      - say: A wall may have diagonal steps. How many points of territory have you?
        ask: territory
        answer: 6
        done: No line leads from them to a white stone.
        diagram: |
          O . . . .
          X O O . .
          . X X O .
          . . X O .
          . . . X O
      - say: A wall with a gap surrounds nothing. How many points of territory have you?
        ask: territory
        answer: 0
        done: White can walk in through the gap in the middle, so those points are nobody's yet.
        diagram: |
          . . X O .
          . . X O .
          . . . O .
          . . X O .
          . . X O .
      - say: Only one of your two walls is closed. Pick a point of your territory.
        find: territory
        answer: A7 B7 A6 B6
        diagram: |
          . . X O . . .
          . . X O . . .
          X X X O . . .
          O O O O O O O
          . . O X X X X
          . . O X . . .
          . . O . . . .

  - id: borders
    title: Close your borders
    prepares: [3]
    mends: passedEarly
    teaches:
      - word: Border
        means: The line of stones between your territory and your opponent's.
    boards:
      - say: Your wall is your border, and this one has a gap. Close it.
        play: points
        answer: C3
        done: Now the left side is your territory.
        diagram: |
          . . X O .
          . + X O .
          + + + O .
          . + X O .
          . . X O .
      - say: A border must reach the edge of the board. Close yours.
        play: points
        answer: C1
        diagram: |
          . . X O .
          . . X O .
          . . X O .
          . . X O .
          + + + O .
      - say: Follow your border from edge to edge. Close the gap.
        play: points
        answer: D5
        diagram: |
          . . . X O . .
          . . + X O . .
          . + + + O . .
          . . + X O . .
          . . X X O . .
          . . X O O . .
          . . X O . . .
      - say: White is pushing at your border. Block the way in.
        play: points
        last: D3
        answer: C3
        diagram: |
          . . X O . . .
          . . X O . . .
          . . X O . . .
          . + X O . . .
          + + + . O . .
          . + X O . . .
          . . X O . . .
      - say: Close your border as far out as you can.
        play: points
        answer: G4
        placement: true
        diagram: |
          . . . . . . .
          . . . . . . .
          O O O O O O O
          X X X X X X +
          . . . . . + +
          . . . . . . +
          . . . . . . .
      - say: Your border bends here. Find its gap, and close it.
        play: points
        answer: E1
        diagram: |
          . X O . . . .
          . X O . . . .
          . X O O . . .
          . X X O O . .
          . . X X O O .
          . . . X X O .
          . . + + + O .

  - id: counting
    title: Count the score
    prepares: [3]
    teaches:
      - word: Score
        means: Your stones on the board, plus your territory. The higher score wins.
    boards:
      - say: Each of your stones on the board is worth one point. How many have you?
        ask: stones
        answer: 5
        diagram: |
          . . X O .
          . . X O .
          . . X O .
          . . X O .
          . . X O .
      - say: Each point of territory is worth one too. How many of those have you?
        ask: territory
        answer: 10
        diagram: |
          . . X O .
          . . X O .
          . . X O .
          . . X O .
          . . X O .
      - say: Your score is your stones plus your territory. What is it?
        ask: black-score
        answer: 15
        done: Five stones and ten points of territory.
        diagram: |
          . . X O .
          . . X O .
          . . X O .
          . . X O .
          . . X O .
      - say: White counts in the same way. What is White's score here?
        ask: white-score
        answer: 12
        diagram: |
          . . X O .
          . . X O .
          . X X O .
          . X O O .
          . X O . .
      - say: The higher score wins. Who has won this game?
        ask: winner
        answer: white
        diagram: |
          . . . . .
          X X X X .
          O O O X X
          . . O O O
          . . . . .
      - say: A thick wall is not the same as a big score. Who has won?
        ask: winner
        answer: black
        diagram: |
          . . X O O
          . . X O .
          . . X O O
          . . X O .
          . X X O O

  - id: passing
    title: When to pass
    prepares: [3]
    teaches:
      - word: Neutral point
        also: [neutral]
        means: An empty point between the borders, which is nobody's territory.
      - word: Pass
        also: [passes]
        means: To let your turn go by. Two passes in a row end the game.
    boards:
      - say: A point between the two borders is neutral, and nobody's. Find both neutral points.
        find: neutral
        answer: C5 C2
        diagram: |
          . X . O .
          . X X O .
          . X O O .
          . X . O .
          . X X O .
      - say: A stone on a neutral point adds one to your score. Take the last one.
        play: points
        answer: C3
        diagram: |
          . X X O .
          . X X O .
          . X + O .
          . X O O .
          . X O . .
      - say: When no move gains anything, let your turn go by. Press Pass.
        play: points
        answer: pass
        done: White has nothing to gain either. Two passes in a row end the game.
        diagram: |
          . . X O .
          . + X O .
          . . X O +
          . . X O .
          . . X O .
      - say: A game is over when every border is closed and no neutral point is left. Is this one over?
        ask: finished
        answer: "no"
        done: The border was open at the top.
        diagram: |
          + + + O .
          . . X O .
          . . X O .
          . . X O .
          . . X O .
      - say: Is this game over?
        ask: finished
        answer: "yes"
        diagram: |
          . . . X O . .
          . . . X O . .
          . . X X O + .
          . + X O O . .
          . . X O . . .
          . . X O . . .
          . . X O . . .
      - say: White has passed, but you need not. Play if you can gain something, or else pass.
        play: points
        answer: D1
        done: That was worth a point. Always look before you pass.
        diagram: |
          . . . X O . .
          . . . X O . .
          . . . X O . .
          . . X X O . .
          . . X O O . .
          . . X X O . .
          . . X + O . .
      - say: Play if you can gain something, or else pass.
        play: points
        answer: pass
        diagram: |
          . . . . . . .
          . . . + . . .
          . . X X X . .
          X X X O X X X
          O O O O O O O
          . . . + . . .
          . . . . . . .

  - id: dead-stones
    title: Dead stones
    prepares: [3]
    teaches:
      - word: Dead
        also: [die, dies, dying]
        means: Stones that cannot escape capture. At the end they are lifted off, and their points go to the other side.
    boards:
      - say: White has played inside your territory, where it has no way out. Put the stone in atari.
        play: atari
        answer: A4 B3
        done: Your stone cost you nothing, because it counts as much as the point that it fills.
        diagram: |
          . . X O .
          . X X O .
          o . X O .
          X X X O .
          . . X O .
      - say: Stones that cannot escape capture are dead. Find the dead stone.
        find: dead
        answer: A6
        done: You need not capture it. When the game ends, it is simply lifted off.
        diagram: |
          . . X O . . .
          O . X O . . .
          . . X O . . .
          X X X O . . .
          . . X O . . .
          X X X O . . .
          . . X O . . .
      - say: Your stones can be dead too. Find the dead stone of each colour.
        find: dead
        answer: A2 G6
        diagram: |
          . . X O O . .
          . . X O O . X
          . . X O O . .
          X X X O O O O
          . . X X O . .
          O . X X O . .
          . . X X O . .
      - say: The marked stone is dead, so its point is yours too. How many points of territory have you?
        ask: territory
        answer: 6
        diagram: |
          . . X O .
          o . X O .
          X X X O .
          . X O O .
          . X O . .
      - say: Lift the marked dead stones off in your mind. Who has won?
        ask: winner
        answer: black
        diagram: |
          . o X O .
          . o X O .
          X X X O .
          . . X O .
          . . X O .

  - id: game-5
    title: A game on 5×5
    game:
      say: Each of you has begun a wall. Take yours out to the top and bottom edges, and then fill the neutral points.
      size: 5
      black: [B2, B3, B4]
      white: [D2, D3, D4]
      opponent: novice
      komi: 0
      guided: true

  - id: game-7
    title: A game on 7×7
    game:
      say: Start near the middle, and keep your stones connected. Then close your borders out to the edges.
      size: 7
      opponent: novice
      komi: 0
      guided: true
