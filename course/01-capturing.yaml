id: capturing
title: Capturing stones
about: Put down your first stone, and take your first prisoner.
lessons:
  - id: stones
    title: Your first stone
    teaches:
      - word: Point
        means: A place where two lines meet. Stones are played on points, and never move.
    boards:
      - say: Go is played on the points where lines meet. You are Black, so choose any point for your stone.
        play: anywhere
        answer: 25
        done: That is a move. Stones stay where they are put.
        diagram: |
          . . . . .
          . . . . .
          . . . . .
          . . . . .
          . . . . .
      - say: Black and White take turns, one stone each. White has played, so choose any empty point.
        play: anywhere
        last: D4
        answer: 23
        done: The small ring always shows the stone that was played last.
        diagram: |
          . . . . .
          . . . . .
          . . . . .
          . X . . .
          . . . . .
      - say: The points on the outside line count too. Put a stone on the edge of the board.
        play: line
        number: 1
        answer: 16
        hint: The edge is the outside line.
        done: Even the four corners are points to play on.
        diagram: |
          . . . . .
          . . . O .
          . . O . .
          . X X . .
          . . . . .

  - id: liberties
    title: Liberties
    prepares: [1]
    teaches:
      - word: Liberty
        also: [liberties]
        means: An empty point next to a stone, along a line. Diagonals do not count.
    boards:
      - say: An empty point next to a stone, along a line, is a liberty. Find all four liberties of this stone.
        find: liberties
        answer: C4 B3 D3 C2
        done: Up, down, left and right. A stone needs at least one liberty to stay on the board.
        diagram: |
          . . . . .
          . . . . .
          . . x . .
          . . . . .
          . . . . .
      - say: A stone on the edge has fewer liberties. Find them all.
        find: liberties
        answer: B1 D1 C2
        done: Three, because nothing lies beyond the edge.
        diagram: |
          . . . . .
          . . . . .
          . . . . .
          . . . . .
          . . x . .
      - say: Put a stone where it has only two liberties.
        play: have-liberties
        number: 2
        answer: A1 A5 E1 E5
        hint: Which points have only two lines leading away?
        done: A corner has only two neighbours.
        diagram: |
          . . . . .
          . . . . .
          . . . . .
          . . . . .
          . . . . .
      - say: A white stone next to yours takes a liberty away. Find the ones that are left.
        find: liberties
        answer: B3 D3 C2
        done: Four, less the one that White filled.
        diagram: |
          . . . . .
          . . O . .
          . . x . .
          . . . . .
          . . . . .
      - say: How many liberties has the stone with the triangle?
        ask: liberties
        answer: 2
        diagram: |
          . . . . .
          . . X . .
          . X o . .
          . . . . .
          . . . . .
      - say: Only the points along the lines matter. How many liberties has the marked stone?
        ask: liberties
        answer: 4
        done: The white stones are diagonal to it, so they take nothing away.
        diagram: |
          . . . . .
          . O . O .
          . . x . .
          . O . . .
          . . . . .
      - say: How many liberties has the marked stone now?
        ask: liberties
        answer: 1
        done: Only one is left. The next lesson shows what happens when it goes.
        diagram: |
          . . . . .
          . . . . .
          . . . X .
          . . . X o
          . . . . X

  - id: capture
    title: Capture a stone
    prepares: [1]
    teaches:
      - word: Capture
        also: [capturing]
        means: To fill the last liberty of your opponent's stones, and take them off the board.
    boards:
      - say: Fill a stone's last liberty, and you capture it. Capture the white stone.
        play: take
        answer: C2
        done: It had no liberty left, so it came off the board. The diamond that is left is called a ponnuki, like this app.
        diagram: |
          . . . . .
          . . X . .
          . X o X .
          . . . . .
          . . . . .
      - say: On the edge, three stones are enough. Capture the white stone.
        play: take
        answer: B3
        diagram: |
          . . . . .
          X . . . .
          o . . . .
          X . . . .
          . . . . .
      - say: In the corner it takes only two. Capture the white stone.
        play: take
        answer: E4
        diagram: |
          . . . X o
          . . . . .
          . . . . .
          . . . . .
          . . . . .
      - say: Only one of these white stones is down to its last liberty. Capture it.
        play: take
        answer: E2
        diagram: |
          . . . . . . .
          . . X . . . .
          . X O . . . .
          . . . . . . .
          . . . X . . .
          . . X O . . .
          . . . X . . .
      - say: Find the white stone with one liberty, and capture it.
        play: take
        answer: G6
        diagram: |
          . . . . . . .
          . . . . . . .
          . . O . . X O
          . . X O . . X
          . . X . . . .
          . . . . O . .
          . . . . . . .
      - say: One move can capture two stones at once. Find it.
        play: take
        answer: D4
        done: Both stones had the same last liberty.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . X . X . .
          . X o . o X .
          . . X . X . .
          . . . . . . .
          . . . . . . .

  - id: chains
    title: Chains
    prepares: [2]
    teaches:
      - word: Chain
        means: Stones of one colour that touch along the lines. They share their liberties.
    boards:
      - say: Stones that touch along the lines make a chain. Find the other stones of the marked stone's chain.
        find: chain
        answer: C3 C2
        done: Three stones, one chain.
        diagram: |
          . . . . .
          . . . . X
          . x X . .
          . . X . .
          X . . . .
      - say: A diagonal does not join stones. Find the rest of the marked stone's chain.
        find: chain
        answer: B4 B3 C3
        diagram: |
          . . . . .
          . X x . .
          . X X . .
          . . . X .
          . . . X .
      - say: A stone on its own is a chain too. How many black chains are there?
        ask: chains
        answer: 3
        diagram: |
          . . . . .
          . X X . .
          . . . X .
          . X . X .
          . . . . .
      - say: The stones of a chain share their liberties. Find all the liberties of this chain.
        find: liberties
        answer: B4 C4 A3 D3 B2 C2
        done: Two stones together have six.
        diagram: |
          . . . . .
          . . . . .
          . x x . .
          . . . . .
          . . . . .
      - say: Find the liberties of the white chain.
        find: liberties
        answer: D3 D2 C1
        diagram: |
          . . . . .
          . . X . .
          . X o . .
          . X o . .
          . . . . .
      - say: How many liberties has the black chain?
        ask: liberties
        answer: 3
        done: The point in the bend touches two stones, but it counts once.
        diagram: |
          . . . . .
          . O O . .
          O x x O .
          . . x . .
          . . . . .
      - say: Add a stone that makes the marked stones one chain.
        play: join
        answer: C3
        done: Now they share their liberties.
        diagram: |
          . . . . .
          . . . . .
          . x . x .
          . . . . .
          . . . . .

  - id: capture-chains
    title: Capture a chain
    prepares: [2]
    mends: missedCapture
    problems: capture
    boards:
      - say: A chain is captured all at once. Fill the last liberty of these two stones.
        play: take
        answer: C2
        diagram: |
          . . . . .
          . X X . .
          X o o X .
          . X . . .
          . . . . .
      - say: Capture the chain on the edge.
        play: take
        answer: E1
        diagram: |
          . . . . .
          . . . . .
          . . . . .
          . X X X .
          X o o o .
      - say: Follow the chain all the way round. Where is its last liberty?
        play: take
        answer: E5
        diagram: |
          . . . . . . .
          . . X X . . .
          . X o o . . .
          . X o X . . .
          . X o X . . .
          . . X . . . .
          . . . . . . .
      - say: One white chain has two liberties, and the other has one. Capture the one that you can.
        play: take
        answer: F1
        diagram: |
          . . . . . . .
          . X X . . . .
          X O O . . . .
          . X . . . . .
          . . . . . X .
          . . . . X O X
          . . . . X . .
      - say: There is a white chain to capture here. Find it.
        play: take
        answer: A4
        placement: true
        diagram: |
          . . . . . . .
          . X O . . . .
          . X O . O . .
          . X X O . . .
          O O X O . . .
          X X X O . . .
          . . . . . . .
      - say: A big chain is no safer than a small one, if it has one liberty. Capture it.
        play: take
        answer: D2
        done: Six stones with one move.
        diagram: |
          . . . . . . .
          . . X X . . .
          . X o o X . .
          . X o o X . .
          . X o o X . .
          . . X . . . .
          . . . . . . .

  - id: atari
    title: Atari
    teaches:
      - word: Atari
        means: A chain with only one liberty is in atari. The next move can capture it.
    boards:
      - say: A chain with only one liberty is in atari. Is the marked stone in atari?
        ask: in-atari
        answer: "yes"
        done: White could capture it with the next move.
        diagram: |
          . . . . .
          . . O . .
          . O x . .
          . . O . .
          . . . . .
      - say: Is the marked chain in atari?
        ask: in-atari
        answer: "no"
        diagram: |
          . . . . .
          . X X . .
          X o o . .
          . X . . .
          . . . . .
      - say: Put the white stone in atari. Leave it one liberty.
        play: atari
        answer: D3 C2
        done: Now White must answer, or lose the stone.
        diagram: |
          . . . . .
          . . X . .
          . X o . .
          . . . . .
          . . . . .
      - say: Put the marked chain in atari.
        play: atari
        answer: E4 D3
        diagram: |
          . . . . . . .
          . . . . . . .
          . . X X . . .
          . X o o . . .
          . . X . . . .
          . . . . . . .
          . . . . . . .
      - say: One chain here is in atari. Find it.
        find: in-atari
        answer: E2 E3
        diagram: |
          . . . . . . .
          . . O . . . .
          . O X . . . .
          . . . . X . .
          . . . X O X .
          . . . X O . .
          . . . . X . .
      - say: Your own stones can be in atari too. Find the two chains in atari, one black and one white.
        find: in-atari
        answer: B5 F1 G1
        done: Look for these after every move, and you will win many games.
        diagram: |
          . . . . . . .
          . O . . . . .
          O X O . . . .
          . . . . X . .
          . . X . O . .
          . . . . . X X
          . . . . . O O

  - id: escape
    title: Escape from atari
    prepares: [3]
    mends: leftInAtari
    problems: escape
    boards:
      - say: Your stone is in atari. Add a stone on its last liberty, to make a chain with more.
        play: rescue
        answer: D3
        done: One liberty has become three.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . O . . .
          . . O x O . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
      - say: White has just put your chain in atari. Save it.
        play: rescue
        last: C3
        answer: E4
        diagram: |
          . . . . . . .
          . . . . . . .
          . . O O . . .
          . O x x . . .
          . . . O . . .
          . . . . . . .
          . . . . . . .
      - say: Your stone on the edge is in atari. Save it.
        play: rescue
        answer: D2
        done: Running towards the middle gives the most room.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . O x O . .
      - say: Friends help. Save the marked stone by joining it to your other stones.
        play: rescue
        answer: D4
        diagram: |
          . . . . . . .
          . . . . . . .
          . . O O X . .
          . O x . X . .
          . . O O X . .
          . . . . . . .
          . . . . . . .
      - say: One of your chains is in atari. Find it.
        find: in-atari
        answer: E5 F5
        diagram: |
          . . . . . . .
          . . . . O O .
          . . . O X X O
          . O X . . O .
          . . X O . . .
          . . . . . . .
          . . . . . . .
      - say: Now save it.
        play: rescue
        answer: E4
        diagram: |
          . . . . . . .
          . . . . O O .
          . . . O x x O
          . O X . . O .
          . . X . . . .
          . . . . . . .
          . . . . . . .
      - say: Running does not always help. Can the marked stone get away?
        ask: can-escape
        answer: "no"
        done: Adding a stone would only lose two. Play somewhere else instead.
        diagram: |
          . . . . .
          . . . . .
          . . . . .
          . O O O .
          . O x . .

  - id: first-capture
    title: First capture wins
    game:
      say: Your first game! Surround a white stone, and watch the liberties of your own.
      size: 7
      opponent: capture-1
      captures: 1
