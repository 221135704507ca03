id: start-and-finish
title: The opening and the endgame
about: Where to begin on an empty board, and how to win the last few points.
lessons:
  - id: corners-first
    title: Corners, sides, centre
    prepares: [7]
    boards:
      - say: These stones surround four points in the centre. How many stones did it take?
        ask: stones
        answer: 8
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . X X . . . .
          . . X . . X . . .
          . . X . . X . . .
          . . . X X . . . .
          . . . . . . . . .
          . . . . . . . . .
      - say: The same four points, on the side. How many stones did it take?
        ask: stones
        answer: 6
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . X X . . . .
          . . X . . X . . .
          . . X . . X . . .
      - say: And four points in a corner. How many stones?
        ask: stones
        answer: 4
        done: Corners are the cheapest territory, so take them first. Then the sides, and the centre last.
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          X X . . . . . . .
          . . X . . . . . .
          . . X . . . . . .

  - id: lines
    title: The third and fourth lines
    prepares: [7]
    mends: openedOnEdge
    teaches:
      - word: Opening
        means: The first moves of a game, when the players share out the corners and sides.
    boards:
      - say: Lines are counted from the edge, and the third is best for making territory. Play on the third line.
        play: line
        number: 3
        answer: 16
        done: A stone on the first or second line surrounds too little, so leave those until later.
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
      - say: The fourth line holds the side less tightly, but looks towards the centre. Play on the fourth line.
        play: line
        number: 4
        answer: 24
        diagram: |
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
      - say: The first moves of a game are its opening. Take a corner, on the third or fourth line from both edges.
        play: empty-corner
        answer: 16
        diagram: |
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
      - say: Take one of the corners that are still empty.
        play: empty-corner
        last: D4
        answer: 8
        diagram: |
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . X . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
      - say: White has played on a side. Take the last empty corner.
        play: empty-corner
        last: G3
        answer: C11 D11 C10 D10
        diagram: |
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . X . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . O . . . . . . X . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .

  - id: extensions
    title: Spread along the sides
    prepares: [10]
    teaches:
      - word: Extension
        also: [extend]
        means: A move along the side from your own stone, leaving two or three points between.
    boards:
      - say: After the corners, extend along a side. Stay on the third or fourth line, and leave two or three points between.
        play: extend
        answer: F3 G3 F4 G4 C6 C7 D6 D7
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . x . . . . . .
          . . . . . . . . .
          . . . . . . . . .
        size: 13
      - say: A lone stone on the side needs room for eyes. Extend away from White.
        play: extend
        last: D3
        answer: J3 K3 J4 K4
        diagram: |
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
          . . O . . . . . . . . . .
          . . . . . x . . . . . . .
          . . . . . . . . . . . . .
          . . . . . . . . . . . . .
        size: 19
      - say: Extend from the marked stone, without touching White's.
        play: extend
        size: 19
        answer: C8 D8
        diagram: |
          . . . . . . . . .
          . . . O . . . . .
          . . O . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . x . . . . . .
          . . . . O . . . .
          . . O . . . O . .
          . . . . . . . . .
          . . . . . . . . .

  - id: bigger-first
    title: The bigger move first
    prepares: [9]
    problems: border
    teaches:
      - word: Endgame
        means: The last part of a game, when the groups are settled and the borders are finished.
    boards:
      - say: In the endgame, the last part of a game, take the biggest thing first. Play the bigger of A and B.
        play: points
        answer: F1
        done: Capturing two stones is worth more than a neutral point.
        diagram: |
          . . X A O . .
          . . X X O . .
          . . X O O . .
          . . X O . . .
          . . X O O O O
          . . X X X X O
          . . X O O B O
      - say: Saving your own stones counts as much as capturing White's. Choose the bigger move.
        play: points
        answer: D1
        placement: true
        diagram: |
          . . X A O O .
          . . X O X O .
          . . X X X O .
          . . X O O O .
          . . X O O O O
          . . X O X X O
          . . X B X X O
      - say: White can capture at one of these points. Choose the bigger move.
        play: points
        answer: E2
        diagram: |
          . . X A O . .
          . . X X O . .
          . . X O O O .
          . . X O X O .
          . . X O X O .
          . . X X B O .
          . . X X O O .
      - say: White's border has a gap too. Push in before White closes it.
        play: points
        answer: E7
        diagram: |
          . . X X B + O
          . . X O O O O
          . . X O . . .
          . . X O . . .
          . . X O O . .
          . . X X O . .
          . . X A O . .

  - id: edge-hane
    title: The hane on the edge
    prepares: [10]
    problems: border
    teaches:
      - word: Sente
        means: A move that the opponent must answer, so that you get the next move too.
    boards:
      - say: Where two borders reach the edge, a hane gains more than going straight down. Play it, and then connect.
        play: points
        answer: E1
        diagram: |
          . . . X O . . .
          . . . X O . . .
          . . . X O . . .
          . . . X O . . .
          . . . X O . . .
          . . X X O O . .
          . . . X O . . .
          . + + + + + + .
      - say: White has played the hane first. Block it.
        play: points
        last: D1
        answer: C1
        diagram: |
          . . . X O . . .
          . . . X O . . .
          . . . X O . . .
          . . . X O . . .
          . . . X O . . .
          . . X X O O . .
          . . + X O . . .
          . + + . + + . .
      - say: White connects, and threatens to cut. A move that needs an answer is sente, so answer it and connect.
        play: join
        last: E1
        answer: C2
        diagram: |
          . . . X O . . .
          . . . X O . . .
          . . . X O . . .
          . . . X O . . .
          . . . X O . . .
          . . . X O . . .
          . . . x O . . .
          . . x O . . . .
      - say: Finish the border at the top, with the best move.
        play: points
        answer: E8
        diagram: |
          . + + + + + + .
          . . . X O . . .
          . . X X O O . .
          . . X O O . . .
          . . X O . . . .
          . . X O . . . .
          . . X O . . . .
          . . X O . . . .

  - id: game-9-even
    title: An even game on 9×9
    game:
      say: No handicap, and White gets the full komi of 7.5. You need 45 points of the board.
      size: 9
      opponent: easy
      komi: 7.5
