id: catching
title: Catching stones
about: Six ways to capture stones that try to run.
lessons:
  - id: to-the-edge
    title: Chase to the edge
    prepares: [4]
    problems: capture
    boards:
      - say: A stone that runs towards the edge runs out of room. Give atari from the side that drives it there.
        play: capture
        answer: D3
        hint: Stand between the stone and the middle of the board.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . X o X . .
          . . . . . . .
      - say: Drive the marked stone to the edge, and capture it.
        play: capture
        answer: E2
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . X O . .
          . . X o . . .
          . . . . . . .
      - say: Two stones can be driven in the same way. Capture them.
        play: capture
        answer: E2
        diagram: |
          . . . . . . . .
          . . . . . . . .
          . . . . . . . .
          . . . . . O . .
          . . X X . . . .
          . X o o . . O .
          . . X . . . . .
        size: 9
      - say: White has cut your stones on the side. Capture the cutting stone.
        play: capture
        answer: B3
        diagram: |
          . . . . . . .
          . . . . . . .
          . X . . . . .
          . o X X . . .
          . . O O . . .
          . . . . . . .
          . . . . . . .
      - say: A stone on the edge can still run out. Stop it, and capture it.
        play: capture
        answer: D2 E2
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . O . .
          . . X . . . .
          . . X o . . .
      - say: Now White is chasing you. Can the marked stone get away?
        ask: can-escape
        answer: "no"
        done: Give up such a stone at once, while the loss is small.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . O . . .
          . . O x O . .
          . . . . . . .

  - id: towards-your-stones
    title: Chase towards your stones
    prepares: [4]
    boards:
      - say: Your own stones stop a runner as well as the edge does. Drive the marked stone towards them.
        play: capture
        answer: D3
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . X X X . . . .
          . . . . . . . . .
          . . X o X . . . .
          . . . . . . . . .
          . . . O . O . . .
          . . . . . . . . .
      - say: White has friends on one side, and you have on the other. Capture the marked stone.
        play: capture
        answer: F5
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . X . X . O . .
          . . X . o . O . .
          . . . X X . O . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
      - say: Play where White would connect, and capture the marked stones.
        play: capture
        answer: E4
        diagram: |
          . . . . . . .
          . . . . . . .
          . . X X . O .
          . X o o . O .
          . X . X . O .
          . X . X . . .
          . . . . . . .
      - say: Cut the marked stones off from their friends, and capture them.
        play: capture
        answer: D3
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . X X . . . .
          X o o . O . .
          . X . X O . .
          . . . . . . .

  - id: double-atari
    title: Double atari
    prepares: [4]
    problems: double-atari
    teaches:
      - word: Double atari
        means: One move that puts two chains in atari. Only one of them can be saved.
    boards:
      - say: One move can put two chains in atari at once. Find this double atari.
        play: atari
        answer: D4
        done: White can save only one of them.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . X . X . .
          . X o . o X .
          . . . . . . .
          . . . . . . .
          . . . . . . .
      - say: Play a double atari, then capture the stone that White leaves.
        play: capture
        answer: D4
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . O . . . . .
          . . . . . . . . .
          . . X o X . . . .
          . . . . o . O . .
          . . . . X . . . .
          . . . . . . . . .
          . . . . . . . . .
      - say: Each marked chain has two liberties. Find the one that they share.
        play: atari
        answer: D5
        diagram: |
          . . . . . . .
          . . X o X . .
          . X o . . . .
          . X o X . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
      - say: White's wall has a weak point. Put both marked stones in atari.
        play: atari
        answer: E3
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . X X . .
          . . X X o . .
          . . X o . . .
          . . X . . O .
          . . . . . . .
      - say: White could play a double atari on the marked stones. Connect them first.
        play: join
        answer: D4
        done: Look for chains of your own that have two liberties and share one.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . O x . . .
          . O x . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .

  - id: ladder
    title: The ladder
    prepares: [5]
    problems: ladder
    teaches:
      - word: Ladder
        means: A chase with atari after atari, which zigzags to the edge and captures the runner.
    boards:
      - say: Give atari so that White never reaches three liberties. Keep doing it until you capture.
        play: capture
        answer: E4
        hint: Stand in front of the running stones.
        done: This zigzag is a ladder.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . X X . . .
          . X o o . . .
          . . X . . . .
          . . . . . . .
          . . . . . . .
      - say: The same chase works in any direction. Capture the marked stones.
        play: capture
        answer: C4
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . X . .
          . . . o o X .
          . . . X X . .
          . . . . . . .
          . . . . . . .
      - say: White has cut your stones. Catch the cutting stone in a ladder.
        play: capture
        answer: E4
        diagram: |
          . . . . . . .
          . . . . . . .
          . . X . . . .
          . . X o . . .
          . . O X . . .
          . . . . . . .
          . . . . . . .
      - say: Catch the marked stones in a ladder.
        play: capture
        answer: C4
        placement: true
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . X X . .
          . . . o o X .
          . . . . X . .
          . . . . . . .
          . . . . . . .

  - id: ladder-breaker
    title: Read before you run
    prepares: [5]
    mends: ranInLadder
    problems: ladder
    boards:
      - say: Your stone is in atari. Follow the ladder in your mind, and say whether it can get away.
        ask: can-escape
        answer: "no"
        done: Every move would only add to the loss. Play elsewhere.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . O . . . . .
          . O x O . . .
          . . O . . . .
          . . . . . . .
      - say: Now a friend stands in the ladder's path. Can your stone get away?
        ask: can-escape
        answer: "yes"
        done: A stone in the path breaks the ladder.
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . X . .
          . . . . . . . . .
          . . . . . . . . .
          . O . . . . . . .
          . O x O . . . . .
          . . O . . . . . .
          . . . . . . . . .
      - say: Run, and keep running until you reach your friend.
        play: escape
        answer: C4
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . X . . .
          . . . . . . . . .
          . O . . . . . . .
          . O x O . . . . .
          . . O . . . . . .
          . . . . . . . . .
      - say: Look along the path before you chase, too. Can you capture the marked stones?
        ask: can-capture
        answer: "no"
        done: White's other stone breaks the ladder.
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . O . .
          . . . . . . . . .
          . . . . . . . . .
          . X o . . . . . .
          . X o X . . . . .
          . . X . . . . . .
          . . . . . . . . .
      - say: There are two ladders, and White's other stone breaks one. Choose the one that works.
        play: capture
        answer: D5
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . O . .
          . . . . . X . . .
          . . . . o X . . .
          . . . . X . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .

  - id: net
    title: The net
    prepares: [5]
    problems: net
    teaches:
      - word: Net
        means: A move that does not touch the stones that it catches, but guards each of their ways out.
    boards:
      - say: An atari would only push this stone towards its friends. Catch it with a net, a move that guards both ways out.
        play: capture
        answer: E5
        hint: Find the point that is next to both of its liberties.
        done: Whichever way White pushes, you have a block ready.
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . O . . . . .
          . . . . . . . . .
          . . X . . . . . .
          . . X o . . O . .
          . . . X X . . . .
          . . . . . . . . .
          . . . . . . . . .
      - say: Catch the cutting stone in a net.
        play: capture
        answer: E5
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . X X . . .
          . . O . . o X . .
          . . . . . . X . .
          . . . . . . . . .
          . . . . . O . . .
          . . . . . . . . .
          . . . . . . . . .
      - say: A net can hold two stones. Catch them.
        play: capture
        answer: E5
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . O . . . . .
          . . . . . . . . .
          . X X . . . . . .
          . X o o . . O . .
          . . X X X . . . .
          . . . . . . . . .
          . . . . . . . . .
      - say: White has thrown a net over your stone. Can it get away?
        ask: can-escape
        answer: "no"
        diagram: |
          . . . . . . .
          . . . . . . .
          . . O . O . .
          . . O x . . .
          . . . O O . .
          . . . . . . .
          . . . . . . .
      - say: Ladder or net? Capture the marked stone.
        play: capture
        answer: E4
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . O X X . . . .
          . . X o . . O . .
          . . X . . . . . .
          . . . . . . . . .
          . . . O . . . . .
          . . . . . . . . .

  - id: snapback
    title: The snapback
    prepares: [6]
    problems: snapback
    teaches:
      - word: Snapback
        means: Giving up one stone, so that the chain which captures it is left in atari.
    boards:
      - say: White has just captured one stone, and is left in atari. Capture back.
        play: take
        last: B1
        answer: C1
        done: This is a snapback. It is no ko, since you take more than one stone.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . X X X . . .
          X o o X O . .
          X . X O O . .
      - say: Now set it up yourself. Offer one stone, to capture the marked ones.
        play: capture
        answer: C1
        hint: Play where White would connect, even though your stone can be taken.
        done: One stone for three.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . X X X O . .
          X o o X O . .
          X . . O O . .
      - say: Capture the marked stones with a snapback.
        play: capture
        answer: G5
        diagram: |
          . . . . X X X
          . . . . X o .
          . . . . X o .
          . . . . X X O
          . . . . O O O
          . . . . . . .
          . . . . . . .
      - say: A snapback works in the corner too. Capture the marked stones.
        play: capture
        answer: B1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X O . . .
          o o X O . . .
          . . O O . . .
      - say: It works in the middle as well. Capture the marked stones.
        play: capture
        answer: D4
        diagram: |
          . . . . . . .
          . . X X . . .
          . X o o X . .
          . X . . O . .
          . . X O O . .
          . . . . . . .
          . . . . . . .

  - id: race
    title: Capturing races
    prepares: [6]
    problems: race
    teaches:
      - word: Capturing race
        also: [race]
        means: Two chains that surround each other. The one with more liberties wins, or else the one that moves first.
    boards:
      - say: These two chains surround each other, in a capturing race. How many liberties has the marked one?
        ask: liberties
        answer: 2
        done: Yours has two as well, so whoever starts wins.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X O O O .
          X . o X . O .
          X . o X . O .
      - say: Two liberties each, and it is your move. Win the race.
        play: capture
        answer: B1 B2
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X O O O .
          X . o X . O .
          X . o X . O .
      - say: Count the liberties of both chains. Can you capture the marked stones?
        ask: can-capture
        answer: "no"
        done: Three against two, so White wins even if you start.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X O . . .
          X . o O O O .
          X . o X . O .
          X . o X . O .
      - say: Three liberties each. Win the race.
        play: capture
        answer: B1 B2 B3
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X O O O .
          X . o X . O .
          X . o X . O .
          X . o X . O .
      - say: One liberty here belongs to both chains. Fill the outside one first.
        play: capture
        answer: B3
        hint: Filling the shared liberty takes one from your own chain too.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          X X X O O O .
          X . o X X O .
          X X o X X O .
          . X o . . O O

  - id: catching-mixed
    title: Which one works?
    problems: capture
    boards:
      - say: Nobody tells you the method in a game. Capture the marked stone.
        play: capture
        answer: E4
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . X .
          . . . . . o .
          . . . . . X .
          . . . . . . .
          . . . . . . .
      - say: Capture the marked stones.
        play: capture
        answer: D7
        diagram: |
          . O O . . X .
          . O X o o X .
          . O X X X . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
      - say: Capture the marked stone.
        play: capture
        answer: D6
        diagram: |
          . . . . . . . . .
          . . . . O . . . .
          . . . . . . . . .
          . . . . . X . . .
          . O . . o X . . .
          . . . X X . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
      - say: Capture either of the marked stones.
        play: capture
        answer: F5
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . X . . .
          . . . . X o . O .
          . . . X o . . . .
          . . . . . . . . .
          . . . . O . . . .
          . . . . . . . . .
          . . . . . . . . .
      - say: Your marked stones are in danger. Save them.
        play: escape
        answer: F7 F6
        diagram: |
          . O . x O . X
          . O . x O . X
          . O O O X X X
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
