id: shape
title: Good shape
about: Stones that hold together without touching, and stones that get in each other's way.
lessons:
  - id: diagonal
    title: The diagonal and the bamboo joint
    prepares: [7]
    problems: connect
    teaches:
      - word: Bamboo joint
        means: Two pairs of stones side by side, with two empty points between. It cannot be cut.
    boards:
      - say: Two empty points join these diagonal stones. Do they stay connected if White moves first?
        ask: connected
        answer: "yes"
        done: If White takes one point, you take the other.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . x . . .
          . . x . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
      - say: White has taken one of the two points. Do the stones stay connected if White moves again?
        ask: connected
        answer: "no"
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . . O x . . . .
          . . . x . . O . .
          . . . . . O . . .
          . . . . O . . . .
          . . . . . . . . .
          . . . . . . . . .
      - say: This shape is a bamboo joint. White pushes in, so connect.
        play: join
        last: D3
        answer: D4
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . O . . .
          . . x . x . .
          . . x . x . .
          . . . O . . .
          . . . . . . .
      - say: Connect the marked stones, in any way that holds.
        play: connect
        answer: D3 D4 E3
        done: A bamboo joint, a diagonal and a solid connection all hold here.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . O O O . .
          . O x . x O .
          . . x . . . .
          . . O O O . .
          . . . . . . .
      - say: One move makes two diagonals. Connect the marked stones.
        play: connect
        answer: D4
        diagram: |
          . . . . . . .
          . . O . x O .
          . O O . x O .
          . O . . . O .
          . O x . O O .
          . O x . O . .
          . . . . . . .

  - id: tigers-mouth
    title: The tiger's mouth
    prepares: [7]
    problems: connect
    teaches:
      - word: Tiger's mouth
        means: Three stones round an empty point. An enemy stone played there is in atari at once.
    boards:
      - say: Three stones round a point are a tiger's mouth. White has stepped in, so capture.
        play: take
        last: D4
        answer: D3
        diagram: |
          . . . . . . .
          . . . . . . .
          . . O X . . .
          . . X . X . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
      - say: Do the marked stones stay connected if White moves first?
        ask: connected
        answer: "yes"
        diagram: |
          . . . . . . .
          . . O . . . .
          . . O x X . .
          . O x . X . .
          . . X . . . .
          . . . . . . .
          . . . . . . .
      - say: White now stands right outside the mouth, and threatens to cut. Connect.
        play: connect
        last: D3
        answer: D4
        diagram: |
          . . . . . . .
          . . O . . . .
          . . O x X . .
          . O x . X . .
          . . X . . . .
          . . . O . . .
          . . . . . . .
      - say: Protect your cutting point. There is more than one way.
        play: connect
        answer: D2 D3 D4 E3 E4 F4
        placement: true
        done: The solid connection is safest, and a tiger's mouth is nearer to an eye.
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . . . . . .
          . . O O . O . . .
          . O O x x . O . .
          . O x . . . . . .
          . . x . . O . . .
          . . . . O . . . .
          . . . . . . . . .
      - say: White has a tiger's mouth. Would your stone at A be in atari?
        ask: self-atari
        answer: "yes"
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . X X . . .
          . . X O . . .
          . X O A . . .
          . . . O . . .

  - id: empty-triangle
    title: The empty triangle
    prepares: [8]
    teaches:
      - word: Empty triangle
        means: Three stones in a bend, with the fourth point of their square empty. It wastes a liberty.
    boards:
      - say: Three stones in a straight line. How many liberties have they?
        ask: liberties
        answer: 8
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . x x x . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
      - say: Three in a bend are an empty triangle. How many liberties have they?
        ask: liberties
        answer: 7
        done: The same three stones do less. That is bad shape.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . x . . . .
          . . x x . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
      - say: Add one stone, to give the chain as many liberties as you can.
        play: most-liberties
        answer: E4
        diagram: |
          . . . . . . .
          . . . . . . .
          . . O . . . .
          . O x x . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
      - say: Stretch out ahead of White, with the most liberties.
        play: most-liberties
        answer: D5
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . O x . . .
          . . O x . . .
          . . . O . . .
          . . . . . . .
      - say: You have played at both ends of White's two stones. How many liberties have they left?
        ask: liberties
        answer: 2
        done: Play at the head of two stones. It leaves them short of liberties.
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . X . . .
          . . X o . . .
          . . X o . . .
          . . . X . . .
          . . . . . . .

  - id: jumps
    title: Jumps that hold
    prepares: [8]
    problems: cut
    teaches:
      - word: Knight's move
        means: A stone two points along and one across from another. It is quick, but can sometimes be cut.
    boards:
      - say: Near the edge, a jump of one point is hard to cut. White has tried, so capture the stone.
        play: capture
        answer: D3
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . . X o X . .
          . . . . . . .
      - say: Pass under White's stone along the edge, and connect the marked stones.
        play: connect
        answer: D1
        diagram: |
          . . . . . . .
          . . . . . . .
          . . . . . . .
          . X . O . X .
          . X O O O X .
          . . x O x . .
          . . . . . . .
      - say: A knight's move goes two along and one across. With White so close, does this one stay connected?
        ask: connected
        answer: "no"
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . O . . . .
          . . . O . . . . .
          . . . . . x . . .
          . . . x . . . . .
          . . . . . O . . .
          . . . . O . . . .
          . . . . . . . . .
      - say: White's jump has your stones on both sides. Cut it.
        play: cut
        answer: E5
        diagram: |
          . . . . . . . . .
          . . . . . . . . .
          . . . . X . . . .
          . . . . X . . . .
          . . o o . o o . .
          . . . . X . . . .
          . . . . X . . . .
          . . . . . . . . .
          . . . . . . . . .

  - id: game-9-two
    title: 9×9 with two stones
    game:
      say: Only two stones now. Use diagonals and tiger's mouths, and count liberties before you fight.
      size: 9
      opponent: easy
      handicap: 2
      komi: 0.5
